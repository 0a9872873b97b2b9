"""The one bar above everything: get text in, choose how to summarize it, take the result away."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QMenu, QSlider, QToolBar, QToolButton

from gui.commands import Commands
from gui.controls.length import LengthControl
from gui.controls.method_picker import MethodPicker
from gui.controls.parts import label, tool
from gui.state import State


class Toolbar(QToolBar):
    def __init__(self, state: State, commands: Commands, exports: QMenu) -> None:
        super().__init__(movable=False, iconSize=QSize(18, 18))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.method = MethodPicker(state)
        self.length = LengthControl(state)
        self.open, self.paste, self.copy, self.export = (
            tool(action, with_text=True)
            for action in (
                commands.file.open,
                commands.file.paste_new,
                commands.export.copy,
                commands.export.menu,
            )
        )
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
        slider = self.length.slider
        commands.summary.longer.triggered.connect(
            lambda: slider.triggerAction(QSlider.SliderAction.SliderPageStepAdd)
        )
        commands.summary.shorter.triggered.connect(
            lambda: slider.triggerAction(QSlider.SliderAction.SliderPageStepSub)
        )
