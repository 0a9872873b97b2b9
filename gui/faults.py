"""An error that nothing foresaw: say so, offer the details, and carry on with the work intact."""

import platform
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from engine import __version__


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

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """A fault in painting repeats itself, so only the first is shown until that is closed."""
        if not self.box.isVisible():
            system = f"Skimlight {__version__}, {platform.system()} {platform.release()}\n\n"
            self.box.setDetailedText(
                system + "".join(traceback.format_exception(kind, error, trace))
            )
            QTimer.singleShot(0, self.box, self.box.open)
