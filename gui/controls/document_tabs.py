"""The open documents, shown when there are several: a tab for each, or a list of many."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QTabBar

from gui.controls.parts import button, frame, row
from gui.state import State
from gui.translation import document_names, literal, tip

MOST_TABS = 6  # more would not fit, and Qt lays all out again for each one added
TAB_WIDTH = 180


class DocumentTabs(QFrame):
    close_requested = Signal(int)

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._names: list[str] = []
        self.tabs = QTabBar(tabsClosable=True, expanding=False, drawBase=False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideNone)
        self.list = QComboBox(maxVisibleItems=20, minimumContentsLength=10)
        self.list.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        for chooser in (self.tabs, self.list):
            chooser.setAccessibleName(self.tr("Open documents"))
        self.close_shown = button(
            self.tr("Close"), lambda: self.close_requested.emit(state.current), "link"
        )
        self._listing = frame(row(self.list, self.close_shown, margins=(0, 4, 0, 4), wide=0))
        self.together = QCheckBox(self.tr("Summarize together"))
        self.setLayout(
            row(
                row(self.tabs, self._listing),
                self.together,
                spacing=12,
                margins=(8, 0, 10, 0),
                wide=0,
            )
        )
        self.setProperty("role", "header")
        self.tabs.currentChanged.connect(state.show_document)
        self.list.activated.connect(state.show_document)
        self.tabs.tabCloseRequested.connect(self.close_requested)
        self.together.clicked.connect(state.set_together)
        state.documents_changed.connect(self.follow)

    def follow(self) -> None:
        names = document_names([history.document for history in self._state.histories])
        with QSignalBlocker(self.tabs):
            if names != self._names:
                self._show_names(names)
            self.tabs.setCurrentIndex(self._state.current)
        self.list.setCurrentIndex(self._state.current)
        self.together.setChecked(self._state.together)
        self.setVisible(len(names) > 1)

    def _show_names(self, names: list[str]) -> None:
        self._names, are_many = names, len(names) > MOST_TABS
        self.list.clear()
        self.list.addItems(names)
        while self.tabs.count():
            self.tabs.removeTab(0)
        for name in () if are_many else names:
            short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, TAB_WIDTH)
            self.tabs.setTabToolTip(self.tabs.addTab(literal(short)), tip(name))
        self.tabs.setVisible(not are_many)
        self._listing.setVisible(are_many)
