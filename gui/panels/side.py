"""The results beside the text: one panel at a time, and under them "Why this sentence"."""

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from gui.commands import Commands
from gui.controls.parts import column, frame, row, tool
from gui.panels.compare import ComparePanel
from gui.panels.missing import MissingPanel
from gui.panels.quality import QualityPanel
from gui.panels.scores import ScoresPanel
from gui.panels.summary import SummaryPanel
from gui.panels.why import WhyPanel
from gui.state import State
from gui.theme import Theme
from gui.view import Tab

ROOM_FOR_ALL = 620  # with less height, "Why this sentence?" would leave the summary no room


class SidePanels(QWidget):
    menu_requested = Signal(QPoint)

    def __init__(self, state: State, theme: Theme, commands: Commands) -> None:
        super().__init__()
        self._state = state
        self.summary = SummaryPanel(state, theme, commands)
        self.scores = ScoresPanel(state, theme)
        self.missing = MissingPanel(state, theme)
        self.quality = QualityPanel(state, theme, commands)
        self.compare = ComparePanel(state, theme)
        self.why = WhyPanel(state, theme)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.tr("Results"))
        panels = (self.summary, self.scores, self.missing, self.quality, self.compare)
        for panel, action in zip(panels, commands.view.panels, strict=True):
            self.tabs.addTab(panel, action.iconText())
        fold = tool(commands.view.why, with_text=True)
        fold.setProperty("role", "fold")
        marks = tool(commands.summary.keep), tool(commands.summary.drop)
        heading = row(fold, None, *marks, spacing=2, margins=(4, 3, 6, 3))
        below = frame(column(heading, self.why, spacing=0), "footer")
        layout = column(self.tabs, below, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setMinimumWidth(max(330, self.tabs.tabBar().sizeHint().width()))
        self.summary.menu_requested.connect(self.menu_requested)
        self.scores.menu_requested.connect(self.menu_requested)
        self.tabs.currentChanged.connect(lambda index: state.change_view(panel=Tab(index)))
        state.view_changed.connect(self._follow)
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        self.tabs.setCurrentIndex(self._state.view.panel)
        self.why.setVisible(self._state.view.why)
        is_cramped = self._state.view.why and self.height() < ROOM_FOR_ALL
        self.summary.focus.chips.setVisible(not is_cramped)
        self.why.set_lines_in_view(3 if is_cramped else 6)
