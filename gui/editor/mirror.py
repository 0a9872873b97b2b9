"""Keep the editor's QTextDocument in step with a Document, in both directions."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor, QTextDocument

from engine.document import Block, Document
from engine.edits import Edit, shared_start
from gui.editor.positions import Positions, points
from gui.editor.typography import BODY, Typography, style_of

KEEP_ANCHOR = QTextCursor.MoveMode.KeepAnchor


class Mirror(QObject):
    """`typed` gives a position, how many characters went, and the text that came."""

    typed = Signal(int, int, str)

    def __init__(self, parent: QObject, document: Document, typography: Typography) -> None:
        super().__init__(parent)
        self.document = document
        self._writing = False
        self._typography = typography
        self._change: tuple[int, int] | None = None
        self.copy = QTextDocument(self, undoRedoEnabled=False, documentMargin=typography.margin)
        self.copy.setDefaultFont(typography.font)
        self._write(0, 1, document.blocks)
        self.copy.documentLayout()  # making it is reported as a change, so it is made first
        self.copy.contentsChange.connect(self._note_change)
        self.copy.contentsChanged.connect(self._report_change)

    @property
    def positions(self) -> Positions:
        return Positions(self.document, self.copy)

    @property
    def in_step(self) -> bool:
        """Qt moves the cursor before it reports the edit that moved it."""
        return not self._writing and self.copy.blockCount() == len(self.document.blocks)

    def show(self, document: Document) -> None:
        """Rewrite only the blocks that differ from those shown."""
        old, new = self.document.blocks, document.blocks
        spare = min(len(old), len(new)) - 1
        first = min(shared_start(old, new), spare)
        last = min(shared_start(old[::-1], new[::-1]), spare - first)
        self.document = document
        self._write(first, self.copy.blockCount() - last - first, new[first : len(new) - last])

    def _write(self, first: int, replaced: int, blocks: Sequence[Block]) -> None:
        self._writing = True
        cursor = QTextCursor(self.copy.findBlockByNumber(first))
        last = self.copy.findBlockByNumber(first + replaced - 1)
        cursor.setPosition(last.position() + last.length() - 1, KEEP_ANCHOR)
        cursor.beginEditBlock()
        text = "\u2029".join([block.text for block in blocks])
        if cursor.selectedText() != text:
            cursor.removeSelectedText()
            paragraph, characters = self._typography.formats(BODY)
            cursor.setBlockFormat(paragraph)
            cursor.insertText(text, characters)
            unstyled = [i for i, b in enumerate(blocks) if i == 0 or style_of(b) != BODY]
        else:
            unstyled = list(range(len(blocks)))
        for index in unstyled:
            self._typography.apply(self.copy.findBlockByNumber(first + index), blocks[index])
        cursor.endEditBlock()
        self._writing = False

    def _note_change(self, position: int, removed: int, added: int) -> None:
        if not self._writing:
            self._change = (position, min(position + added, self.copy.characterCount() - 1))

    def _report_change(self) -> None:
        """Qt may report far more than what changed, so trim what the two texts share."""
        if self._writing or self._change is None:
            return
        start, end = self._change
        first, last = self.copy.findBlock(start), self.copy.findBlock(end)
        numbers = range(first.blockNumber(), last.blockNumber() + 1)
        grown = self.copy.blockCount() - len(self.document.blocks)
        old = "\n".join(b.text for b in self.document.blocks[numbers.start : numbers.stop - grown])
        new = "\n".join(self.copy.findBlockByNumber(number).text() for number in numbers)
        head = points(first.text(), start - first.position())
        tail = len(last.text()) - points(last.text(), end - last.position())
        old, new = old[head : len(old) - tail], new[head : len(new) - tail]
        edit = Edit.between(old, new)
        self._change = None
        if edit.removed or edit.added:
            position = self.document.starts[numbers.start] + head + edit.position
            self.typed.emit(position, edit.removed, new[edit.position :][: edit.added])
