"""The questions that the window has to wait for an answer to."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QInputDialog, QLabel, QLineEdit, QMessageBox, QWidget

from engine.messages import SkimlightError
from gui.translation import say

ROLES = (
    QMessageBox.ButtonRole.AcceptRole,
    QMessageBox.ButtonRole.DestructiveRole,
    QMessageBox.ButtonRole.RejectRole,
)


def choose(parent: QWidget, question: str, yes: str, no: str, neither: str) -> bool | None:
    """True for the first answer, False for the one that throws something away, else None."""
    box = QMessageBox(parent, text=question, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle(QCoreApplication.applicationName())
    box.setIcon(QMessageBox.Icon.Question)
    buttons = [box.addButton(*pair) for pair in zip((yes, no, neither), ROLES, strict=True)]
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    return {buttons[0]: True, buttons[1]: False}.get(box.clickedButton())  # type: ignore[call-overload]


def ask_password(parent: QWidget, error: SkimlightError) -> str | None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(QCoreApplication.translate("questions", "Password"))
    dialog.setLabelText(f"{say(error.headline)}\n{say(error.advice)}")
    dialog.setTextEchoMode(QLineEdit.EchoMode.Password)
    for text in dialog.findChildren(QLabel):
        text.setTextFormat(Qt.TextFormat.PlainText)
    accepted = dialog.exec()
    dialog.deleteLater()
    return dialog.textValue() if accepted else None
