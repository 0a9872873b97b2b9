"""Find words in the shown document."""

from bisect import bisect_left
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from engine.document import Document, Span
from engine.finding import find_all
from engine.progress import Progress
from gui.controls.parts import button, label, row
from gui.state import State
from gui.translation import whole
from gui.worker import Worker


class FindBar(QFrame):
    closed = Signal()

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._found: list[Span] = []
        self._worker = Worker(self)
        self.wanted = QLineEdit(placeholderText=self.tr("Find in the text"), maxLength=200)
        self.wanted.setAccessibleName(self.tr("Find in the text"))
        self.count = label(role="quiet", wrap=False)
        self.setLayout(
            row(
                self.wanted,
                self.count,
                button(self.tr("Previous"), partial(self.step, -1)),
                button(self.tr("Next"), partial(self.step, 1)),
                button(self.tr("Close"), self._close, "link"),
                margins=(10, 6, 6, 6),
            )
        )
        self.setProperty("role", "footer")
        self.wanted.textEdited.connect(lambda: self._search(go=True))
        state.text_changed.connect(self._refresh)
        state.documents_changed.connect(self._refresh)
        self.hide()

    def open(self) -> None:
        start, end = self._state.selection
        if 0 < end - start <= self.wanted.maxLength():
            self.wanted.setText(self._state.document.text[start:end].split("\n")[0])
        self.show()
        self.wanted.selectAll()
        self.wanted.setFocus()
        self._refresh()

    def step(self, direction: int) -> None:
        """To the next match or the one before, or with 0 to the one at the cursor."""
        if self.isHidden():
            self.open()
        elif self._found:
            selection = self._state.selection
            at = bisect_left(self._found, (selection[0], 0))
            if direction < 0 or self._found[at : at + 1] == [selection]:
                at += direction
            at %= len(self._found)
            self._state.select(*self._found[at])
            place = self.tr("{number} of {count}")
            self.count.setText(place.format(number=whole(at + 1), count=whole(len(self._found))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        self._search(go=False)

    def _search(self, go: bool) -> None:
        self._found = []
        if not self.isHidden():
            job = partial(_find, self._state.document, self.wanted.text())
            self._worker.start(job, partial(self._take, go))

    def _take(self, go: bool, found: list[Span]) -> None:
        self._found = found
        count = self.tr("Found: {count}").format(count=whole(len(found)))
        self.count.setText(count if found else self.tr("Not found") if self.wanted.text() else "")
        if go:
            self.step(0)

    def _close(self) -> None:
        self._worker.cancel()
        self.hide()
        self.closed.emit()


def _find(document: Document, wanted: str, progress: Progress) -> list[Span]:
    return find_all(document.text, wanted, progress)
