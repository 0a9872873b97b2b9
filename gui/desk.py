"""What an open document is worked on: its outline, the text and the results, side by side."""

from PySide6.QtCore import QByteArray
from PySide6.QtWidgets import QMenu, QSplitter

from gui.commands import Commands
from gui.editor.area import DocumentArea
from gui.files.traffic import Traffic
from gui.panels.outline import OutlinePanel
from gui.panels.side import SidePanels
from gui.state import State
from gui.theme import Theme
from gui.view import Tab

COLUMNS = (190, 720, 370)


class Desk(QSplitter):
    def __init__(
        self, state: State, theme: Theme, commands: Commands, traffic: Traffic, context: QMenu
    ) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._state = state
        self._has_headings = False
        self._usual_columns: QByteArray | None = None
        self.outline = OutlinePanel(state, theme)
        self.area = DocumentArea(state, theme, commands, traffic)
        self.panels = SidePanels(state, theme, commands)
        for widget in (self.outline, self.area, self.panels):
            self.addWidget(widget)
        self.setStretchFactor(1, 1)
        self.setSizes(COLUMNS)
        self.area.menu_requested.connect(context.popup)
        self.panels.menu_requested.connect(context.popup)
        state.summary_changed.connect(self._follow_outline)
        state.view_changed.connect(self._follow_outline)
        state.view_changed.connect(self._make_room)
        self._follow_outline()

    @property
    def columns(self) -> QByteArray:
        """The widths to remember."""
        return self._usual_columns or self.saveState()

    def _follow_outline(self) -> None:
        """Until a result says whether there are headings, the column stays as it was."""
        if self._state.result:
            self._has_headings = len(self._state.result.outline.sections) > 1
        view = self._state.view
        self.outline.setVisible(view.outline and self._has_headings and view.panel != Tab.COMPARE)

    def _make_room(self) -> None:
        """The table of methods is wide, so it borrows room for as long as it is shown."""
        comparing = self._state.view.panel == Tab.COMPARE
        if comparing and self._usual_columns is None:
            self._usual_columns = self.saveState()
            text = self.width() // 2
            self.setSizes((0, text, self.width() - text - self.handleWidth()))
        elif not comparing and self._usual_columns is not None:
            self.restoreState(self._usual_columns)
            self._usual_columns = None
