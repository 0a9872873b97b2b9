"""One tab for each open document, shown when there are several."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QTabBar

from gui.controls.parts import row
from gui.state import State
from gui.translation import document_names, literal, tip


class DocumentTabs(QFrame):
    close_requested = Signal(int)

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.tabs = QTabBar(tabsClosable=True, expanding=False, drawBase=False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideNone)
        self.tabs.setAccessibleName(self.tr("Open documents"))
        self.together = QCheckBox(self.tr("Summarize together"))
        layout = row(self.tabs, self.together, spacing=12, margins=(8, 0, 10, 0))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setProperty("role", "header")
        self.tabs.currentChanged.connect(state.show_document)
        self.tabs.tabCloseRequested.connect(self.close_requested)
        self.together.clicked.connect(state.set_together)
        state.documents_changed.connect(self.follow)

    def follow(self) -> None:
        names = document_names([history.document for history in self._state.histories])
        self.tabs.setVisible(self.tabs.count() == len(names))  # shown, it lays out after each tab
        with QSignalBlocker(self.tabs):
            while self.tabs.count() > len(names):
                self.tabs.removeTab(self.tabs.count() - 1)
            for index, name in enumerate(names):
                short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, 180)
                if index == self.tabs.count():
                    self.tabs.addTab(literal(short))
                elif self.tabs.tabText(index) != literal(short):
                    self.tabs.setTabText(index, literal(short))
                self.tabs.setTabToolTip(index, tip(name))
            self.tabs.setCurrentIndex(self._state.current)
        self.tabs.show()
        self.together.setChecked(self._state.together)
        self.setVisible(len(names) > 1)
