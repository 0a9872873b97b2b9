"""The main window. It puts the parts together, and sees that closing loses nothing."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from gui.commands import Commands
from gui.controls.banners import NoticeBanner
from gui.controls.parts import column, frame
from gui.controls.status import StatusBar
from gui.controls.toolbar import Toolbar
from gui.files.recovery import Recovery
from gui.files.traffic import Traffic
from gui.menus import Menus
from gui.preferences import Preferences
from gui.state import State
from gui.theme import Theme
from gui.translation import document_names
from gui.welcome import Welcome
from gui.worker import Worker

if TYPE_CHECKING:
    from gui.desk import Desk

SIZE = QSize(1280, 800)
FRAME = QSize(16, 48)  # room for the title bar and borders, which are not known before they show
RETRY_CLOSING_MS = 50


class Window(QMainWindow):
    appeared = Signal()

    def __init__(self, preferences: Preferences, theme: Theme, recovery_folder: Path) -> None:
        super().__init__()
        self._preferences, self._theme = preferences, theme
        self._may_close = False
        self._painted = False
        state = self.state = State(self, preferences.settings, preferences.view)
        traffic = self.traffic = Traffic(self, state, preferences)
        commands = self.commands = Commands(self, state, theme, traffic)
        self.menus = Menus(self, state, theme, preferences, commands)
        self.recovery = Recovery(self, state, traffic.saver, recovery_folder)
        self.toolbar = Toolbar(state, commands, self.menus.export)
        self.addToolBar(self.toolbar)
        self.banner = NoticeBanner(state)
        self.welcome = Welcome(commands, traffic.opener)
        self.status = StatusBar(state, [state.worker, *traffic.workers], self.menus.languages)
        self._arrange()

        # Closing waits for a file that is being written, and is called off if that goes wrong.
        self._closing = QTimer(self, singleShot=True, interval=RETRY_CLOSING_MS)
        self._closing.timeout.connect(self.close)
        state.noticed.connect(lambda notice: self._closing.stop() if notice.problem else None)
        commands.view.next_part.triggered.connect(self._focus_next_part)
        self.menus.recent_chosen.connect(traffic.opener.open)
        traffic.saver.changed.connect(self._follow_title)
        state.documents_changed.connect(self._follow_documents)
        self._follow_documents()
        self._follow_title()

    def _arrange(self) -> None:
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        layout = column(self.banner, self._pages, spacing=0)
        layout.setStretch(1, 1)
        self.setCentralWidget(frame(layout))
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(self._preferences.layout("window/geometry")):
            self.resize(SIZE.boundedTo(self.screen().availableSize() - FRAME))

    @cached_property
    def desk(self) -> Desk:
        """It takes longer to build than all the rest, so the window is shown without it."""
        from gui.desk import Desk

        desk = Desk(self.state, self._theme, self.commands, self.traffic, self.menus.context)
        desk.restoreState(self._preferences.layout("window/columns"))
        self._pages.addWidget(desk)
        return desk

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.appeared.emit)

    def _follow_documents(self) -> None:
        is_open = bool(self.state.histories)
        self._pages.setCurrentWidget(self.desk if is_open else self.welcome)
        if self.state.summary is None:
            (self.desk.area.views.currentWidget() if is_open else self.welcome.open).setFocus()

    def _focus_next_part(self) -> None:
        """Tab gets everywhere too, but by way of every button."""
        desk, focus = self.desk, self.focusWidget()
        parts = (
            (desk.area, desk.area.views.currentWidget()),
            (desk.panels, desk.panels.tabs.tabBar()),
            (self.toolbar, self.toolbar.length.slider),
            (self.banner, self.banner.dismiss),
            (desk.outline, desk.outline.table),
        )
        shown = [(part, entry) for part, entry in parts if entry.isVisible()]
        here = next((n for n, (part, _) in enumerate(shown) if part.isAncestorOf(focus)), -1)
        shown[(here + 1) % len(shown)][1].setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _follow_title(self) -> None:
        saver, state = self.traffic.saver, self.state
        names = document_names([state.document]) if state.histories else []
        name = Path(saver.path).name if saver.path else "".join(names)
        # Qt takes [*] for the place of its mark of unsaved work, and a doubled one for the text.
        self.setWindowTitle(
            f"{name.replace('[*]', '[*][*]')}\u200b[*] – Skimlight" if name else "Skimlight[*]"
        )
        self.setWindowModified(saver.unsaved)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data, from_elsewhere = event.mimeData(), event.source() is None
        if from_elsewhere and (data.hasUrls() or data.hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.traffic.paster.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.traffic.saver.worker.busy or self.traffic.exporter.busy:
            event.ignore()
            self._closing.start()
            return
        if self.traffic.saver.unsaved and not self._may_close:
            event.ignore()
            self.traffic.saver.confirm(self._close_now)
            return
        self.stop()
        self.recovery.close()

    def stop(self) -> None:
        """Also when the system shuts down without asking. Unsaved work then keeps its copy."""
        self._preferences.put("window/geometry", self.saveGeometry())
        if self.state.histories:
            self._preferences.put("window/columns", self.desk.columns)
            self.desk.area.pages.set_source(None)
        self._preferences.remember(self.state.settings, self.state.view)
        workers = self.findChildren(Worker)
        for worker in workers:
            worker.cancel()
        for worker in workers:
            worker.close()

    def _close_now(self) -> None:
        """Qt ignores a second request to close while it is still handling the first."""
        self._may_close = True
        QTimer.singleShot(0, self, self.close)
