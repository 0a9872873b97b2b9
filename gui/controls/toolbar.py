"""The one bar above everything: get text in, choose how to summarize it, take the result away."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSlider, QToolBar, QToolButton

from gui.commands import Commands
from gui.controls.length import LengthControl
from gui.controls.method_picker import MethodPicker
from gui.controls.parts import label, tool
from gui.state import State

Style = Qt.ToolButtonStyle


class Toolbar(QToolBar):
    def __init__(self, state: State, commands: Commands, exports: QMenu) -> None:
        super().__init__(movable=False, iconSize=QSize(18, 18))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.method = MethodPicker(state)
        self.length = LengthControl(state)
        file, export = commands.file, commands.export
        actions = (file.open, file.paste_new, export.copy, export.menu)
        self._buttons = [tool(action, with_text=True) for action in actions]
        self.open, self.paste, self.copy, self.export = self._buttons
        self.export.setMenu(exports)
        self.export.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        method, length = (
            label(name, "quiet", False) for name in (self.tr("Method"), self.tr("Length"))
        )
        method.setBuddy(self.method)
        length.setBuddy(self.length.slider)
        for widget in (
            *(self.open, self.paste, None, method, self.method, None),
            *(length, self.length, None, self.copy, self.export),
        ):
            self.addWidget(widget) if widget else self.addSeparator()
        self._full_width = 0
        for action, step in (
            (commands.summary.longer, QSlider.SliderAction.SliderPageStepAdd),
            (commands.summary.shorter, QSlider.SliderAction.SliderPageStepSub),
        ):
            action.triggered.connect(partial(self._step, step))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the buttons give up their words, or the last would be hidden."""
        self._full_width = self._full_width or self.sizeHint().width()
        has_room = self.width() >= self._full_width
        for button in self._buttons:
            button.setToolButtonStyle(
                Style.ToolButtonTextBesideIcon if has_room else Style.ToolButtonIconOnly
            )

    def _step(self, step: QSlider.SliderAction) -> None:
        self.length.slider.triggerAction(step)
