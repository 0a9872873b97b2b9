"""An error that nothing foresaw: say so, offer the details, and carry on with the work intact."""

from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from engine import __version__

ECHO_MS = 10_000


class FaultReporter(QObject):
    """`report` serves as `sys.excepthook`."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.box = QMessageBox(window, textFormat=Qt.TextFormat.PlainText)
        self.box.setIcon(QMessageBox.Icon.Warning)
        self.box.setWindowTitle("Skimlight")
        self.box.setText(self.tr("Something went wrong inside Skimlight."))
        self.box.setInformativeText(
            self.tr("Your text and marks are still here. If you report this, include the details.")
        )
        self.copy = self.box.addButton(
            self.tr("Copy the details"), QMessageBox.ButtonRole.ActionRole
        )
        self.copy.clicked.connect(
            lambda: QGuiApplication.clipboard().setText(self.box.detailedText())
        )
        self.box.addButton(QMessageBox.StandardButton.Close)
        self._echo = QTimer(self, singleShot=True, interval=ECHO_MS)
        self.box.finished.connect(lambda: self._echo.start())

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """A fault in painting comes again as the message closes, and must not trap the reader."""
        import platform
        import traceback

        system = f"Skimlight {__version__}, {platform.system()} {platform.release()}\n\n"
        details = system + "".join(traceback.format_exception(kind, error, trace))
        is_echo = details == self.box.detailedText() and self._echo.isActive()
        if not (is_echo or self.box.isVisible()):
            self.box.setDetailedText(details)
            QTimer.singleShot(0, self.box, self.box.open)
        self._echo.start()
