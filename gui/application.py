"""Start the window."""

import gc
import signal
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEvent, QSettings, QStandardPaths, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from engine import __version__
from gui.faults import FaultReporter
from gui.interpreter import share_with_workers
from gui.preferences import Preferences
from gui.results import load_engine
from gui.theme import ICONS, Theme
from gui.translation import install_language
from gui.window import Window


class Application(QApplication):
    file_given = Signal(list)

    def __init__(self) -> None:
        QApplication.setDesktopSettingsAware(not _under_wine())
        super().__init__(sys.argv[:1])
        self.setApplicationName("Skimlight")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("skimlight")
        self.setWindowIcon(QIcon(str(ICONS / "skimlight.svg")))
        self.setStyle("Fusion")
        share_with_workers(self)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # how macOS hands over a file
            self.file_given.emit([event.file()])
            return True
        return super().event(event)

    def make_window(self, settings: QSettings, recovery_folder: Path) -> Window:
        preferences = Preferences(settings)
        install_language(self, preferences.get("language", ""))
        return Window(preferences, Theme(self, preferences.get("theme", "system")), recovery_folder)


def _under_wine() -> bool:
    """Wine 8 crashes when Qt asks it for the desktop's colours."""
    if sys.platform == "win32":
        from ctypes import windll

        return hasattr(windll.ntdll, "wine_get_version")
    return False


def run(files: Sequence[str]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = Application()
    settings = QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Skimlight", "settings"
    )
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    window = application.make_window(settings, Path(data, "recovery"))
    sys.excepthook = FaultReporter(window).report
    application.file_given.connect(window.traffic.opener.open)

    def begin() -> None:
        window.recovery.offer(partial(window.traffic.opener.open, files))
        window.state.worker.do_aside(load_engine)
        window.state.worker.do_aside(gc.freeze)  # no later collection need go through the modules
        import_module("gui.desk")  # it takes as long as building it, so each has its own turn
        QTimer.singleShot(0, window, lambda: window.desk.ensurePolished())

    window.appeared.connect(begin)
    application.aboutToQuit.connect(lambda: window.stop() if window.isVisible() else None)
    window.show()
    return application.exec()
