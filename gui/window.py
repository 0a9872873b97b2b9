"""The main window. It puts the parts together, and sees that closing loses nothing."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget

from gui.commands import Commands
from gui.controls.banners import NoticeBanner
from gui.controls.parts import column, frame
from gui.controls.status import StatusBar
from gui.controls.toolbar import Toolbar
from gui.editor.area import DocumentArea
from gui.files.recovery import Recovery
from gui.menus import Menus
from gui.panels.outline import OutlinePanel
from gui.panels.side import SidePanels
from gui.preferences import Preferences
from gui.state import State
from gui.theme import Theme
from gui.translation import document_names
from gui.view import Tab
from gui.welcome import Welcome
from gui.worker import Worker

SIZE = (1280, 800)
RETRY_CLOSING_MS = 50
COLUMNS = (190, 720, 370)


class Window(QMainWindow):
    def __init__(self, preferences: Preferences, theme: Theme, recovery_folder: Path) -> None:
        super().__init__()
        self._preferences = preferences
        self._may_close = False
        self._has_headings = False
        self._usual_columns: QByteArray | None = None
        state = self.state = State(self, preferences.settings, preferences.view)
        commands = self.commands = Commands(self, state, theme, preferences)
        self.menus = Menus(self, state, theme, preferences, commands)
        self.recovery = Recovery(self, state, commands.saver, recovery_folder)
        self.toolbar = Toolbar(state, commands, self.menus.export)
        self.addToolBar(self.toolbar)
        self.banner = NoticeBanner(state)
        self.welcome = Welcome(commands)
        self.outline = OutlinePanel(state, theme)
        self.area = DocumentArea(state, theme, commands)
        self.panels = SidePanels(state, theme, commands)
        jobs = (state, commands.opener, commands.saver, commands.exporter)
        self.status = StatusBar(
            state, [commands.opener.paster, *(one.worker for one in jobs)], self.menus.languages
        )
        self._arrange()

        # Closing waits for a file that is being written, and is called off if that goes wrong.
        self._closing = QTimer(self, singleShot=True, interval=RETRY_CLOSING_MS)
        self._closing.timeout.connect(self.close)
        state.noticed.connect(lambda notice: self._closing.stop() if notice.problem else None)
        self.area.menu_requested.connect(self.menus.context.popup)
        self.panels.menu_requested.connect(self.menus.context.popup)
        commands.opener.folders_given.connect(self._summarize_folders)
        commands.saver.changed.connect(self._follow_title)
        state.documents_changed.connect(self._follow_documents)
        state.summary_changed.connect(self._follow_outline)
        state.view_changed.connect(self._follow_outline)
        state.view_changed.connect(self._make_room)
        self._follow_documents()
        self._follow_outline()
        self._follow_title()

    def _arrange(self) -> None:
        self._columns = QSplitter(childrenCollapsible=False, handleWidth=1)
        for widget in (self.outline, self.area, self.panels):
            self._columns.addWidget(widget)
        self._columns.setStretchFactor(1, 1)
        self._columns.setSizes(COLUMNS)
        self._columns.restoreState(self._preferences.layout("window/columns"))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self._columns)
        layout = column(self.banner, self._pages, spacing=0)
        layout.setStretch(1, 1)
        self.setCentralWidget(frame(layout))
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(self._preferences.layout("window/geometry")):
            self.resize(QSize(*SIZE).boundedTo(self.screen().availableSize()))

    def _follow_documents(self) -> None:
        page = self._columns if self.state.histories else self.welcome
        self._pages.setCurrentWidget(page)
        if self.state.summary is None:
            (
                self.area.views.currentWidget() if self.state.histories else self.welcome.open
            ).setFocus()

    def _follow_outline(self) -> None:
        """Until a result says whether there are headings, the column stays as it was."""
        if self.state.result:
            self._has_headings = len(self.state.result.outline.sections) > 1
        view = self.state.view
        self.outline.setVisible(view.outline and self._has_headings and view.panel != Tab.COMPARE)

    def _make_room(self) -> None:
        """The table of methods is wide, so it borrows room for as long as it is shown."""
        comparing = self.state.view.panel == Tab.COMPARE
        if comparing and self._usual_columns is None:
            self._usual_columns = self._columns.saveState()
            self._columns.setSizes((0, self.width() // 2, self.width() // 2))
        elif not comparing and self._usual_columns is not None:
            self._columns.restoreState(self._usual_columns)
            self._usual_columns = None

    def _follow_title(self) -> None:
        saver, state = self.commands.saver, self.state
        names = document_names([state.document]) if state.histories else []
        name = Path(saver.path).name if saver.path else "".join(names)
        # Qt takes [*] for the place of its mark of unsaved work, and a doubled one for the text.
        self.setWindowTitle(
            f"{name.replace('[*]', '[*][*]')}\u200b[*] – Skimlight" if name else "Skimlight[*]"
        )
        self.setWindowModified(saver.unsaved)

    def _summarize_folders(self, paths: list[str]) -> None:
        from gui.files.folders import FolderDialog

        FolderDialog(self, self.state, paths).open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data, from_elsewhere = event.mimeData(), event.source() is None
        if from_elsewhere and (data.hasUrls() or data.hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.commands.opener.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.commands.saver.worker.busy or self.commands.exporter.busy:
            event.ignore()
            self._closing.start()
            return
        if self.commands.saver.unsaved and not self._may_close:
            event.ignore()
            self.commands.saver.confirm(self._close_now)
            return
        self._preferences.put("window/geometry", self.saveGeometry())
        if self.state.histories:
            self._preferences.put(
                "window/columns", self._usual_columns or self._columns.saveState()
            )
        self._preferences.remember(self.state.settings, self.state.view)
        workers = self.findChildren(Worker)
        for worker in workers:
            worker.cancel()
        for worker in workers:
            worker.close()
        self.area.pages.set_source(None)
        self.recovery.close()

    def _close_now(self) -> None:
        """Qt ignores a second request to close while it is still handling the first."""
        self._may_close = True
        QTimer.singleShot(0, self, self.close)
