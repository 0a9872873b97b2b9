"""The short built-in help, and About."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QTextBrowser, QWidget

from engine import __version__
from engine.resources import RESOURCES
from gui.controls.parts import button, column, label, row


class Sheet(QDialog):
    def present(self, title: str, *parts: QWidget) -> None:
        closing = row(None, button(self.tr("Close"), self.accept, "primary"))
        self.setLayout(column(*parts, closing, spacing=10, margins=(20, 18, 20, 14)))
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(640, 560)
        self.show()


class Help(Sheet):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        keys = {
            name: QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
            for name, key in (("keep", "Ctrl+K"), ("drop", "Ctrl+D"), ("next", "F8"))
        }
        self.text = QTextBrowser()
        self.text.setAccessibleName(self.tr("How to use Skimlight"))
        self.text.setHtml(
            "".join(
                f"<h3>{escape(title)}</h3><p>{escape(words.format(**keys))}</p>"
                for title, words in self._topics()
            )
        )
        self.present(self.text.accessibleName(), self.text)

    def _topics(self) -> tuple[tuple[str, str], ...]:
        return (
            (
                self.tr("Read"),
                self.tr(
                    "Open, drop or paste a document, and the sentences that matter are "
                    "highlighted. Drag the slider for more or fewer. {next} goes to the next "
                    "highlight. Dimmed text, such as references and page headers, is set aside."
                ),
            ),
            (
                self.tr("Steer"),
                self.tr(
                    "Right-click a sentence to keep or drop it, or press {keep} or {drop}. "
                    "Click a key phrase under the summary, or type your own, to put its sentences "
                    "first. Select some text and right-click it to summarize only that."
                ),
            ),
            (
                self.tr("Check"),
                self.tr(
                    "A summary can leave out something that matters to you. Missing lists the "
                    "sections, dates and amounts left out. Quality measures the summary, and "
                    "Compare shows what each method would pick."
                ),
            ),
            (
                self.tr("Take it away"),
                self.tr(
                    "Copy the summary, or export it. For a PDF or a Word file, Export can make a "
                    "copy with the highlights in it. Save work keeps your edits and marks. "
                    "Your own file is never changed. Drop a folder to summarize all its files."
                ),
            ),
        )


class About(Sheet):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.notices = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notices.setAccessibleName(self.tr("Licences of what Skimlight includes"))
        files = sorted((RESOURCES / "notices").glob("*.txt"))
        self.notices.setPlainText("\n\n".join(path.read_text(encoding="utf-8") for path in files))
        self.present(
            self.tr("About Skimlight"),
            label(f"Skimlight {__version__}", "display"),
            label(self.tr("Free software under the MIT licence. It never uses the network.")),
            label(self.notices.accessibleName(), "strong"),
            self.notices,
        )
