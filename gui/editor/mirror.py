"""Keep the editor's QTextDocument in step with a Document, in both directions."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import inf

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QTextCursor, QTextDocument

from engine.document import Block, Document
from engine.edits import Edit, shared_start
from gui.editor.positions import Positions, points
from gui.text.flow import Flow
from gui.text.typography import MARGIN, formats, restyle, style_of

KEEP_ANCHOR = QTextCursor.MoveMode.KeepAnchor
STRETCH_BLOCKS, STRETCH_CHARACTERS = 1000, 200_000


class Mirror(QObject):
    """`typed` gives a position, how many characters went, and the text that came.

    A long text is copied in stretches, between other events, unless more of it is needed at once.
    """

    typed = Signal(int, int, str)

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self.document = document
        self._writing = False
        self._change: tuple[int, int] | None = None
        self._uncopied = len(document.blocks)
        self._copying = QTimer(self, singleShot=True)
        self._copying.timeout.connect(self._copy_stretch)
        self.copy = QTextDocument(self, undoRedoEnabled=False, documentMargin=MARGIN)
        self.flow = Flow(self.copy)
        self._copy_stretch()
        self.copy.contentsChange.connect(self._note_change)
        self.copy.contentsChanged.connect(self._report_change)

    @property
    def busy(self) -> bool:
        return self._uncopied > 0

    @property
    def positions(self) -> Positions:
        return Positions(self.document, self.copy)

    @property
    def in_step(self) -> bool:
        """Qt moves the cursor before it reports the edit that moved it."""
        return not self._writing and not self._grown

    @property
    def _grown(self) -> int:
        return self.copy.blockCount() + self._uncopied - len(self.document.blocks)

    def copy_up_to(self, position: float = inf) -> None:
        while self._uncopied and self.document.starts[-self._uncopied - 1] <= position:
            self._copy_stretch()

    def show(self, document: Document) -> None:
        """Rewrite only the blocks that differ from those shown."""
        self.copy_up_to()
        old, new = self.document.blocks, document.blocks
        spare = min(len(old), len(new)) - 1
        first = min(shared_start(old, new), spare)
        last = min(shared_start(old[::-1], new[::-1]), spare - first)
        self.document = document
        gone, come = old[first : len(old) - last], new[first : len(new) - last]
        cursor = self._selecting(first, self.copy.blockCount() - last - 1)
        self._writing = True
        if cursor.selectedText() != _joined(come):
            self._write(cursor, come)
        elif list(map(style_of, gone)) != list(map(style_of, come)) or not gone[0].text:
            # It has just been typed, so only its look can be wrong.
            for number, block in enumerate(come, first):
                restyle(self.copy.findBlockByNumber(number), block)
        self._writing = False

    def _copy_stretch(self) -> None:
        blocks, starts = self.document.blocks, self.document.starts
        first = len(blocks) - self._uncopied
        stop = min(first + STRETCH_BLOCKS, len(blocks))
        stop = bisect(starts, starts[first] + STRETCH_CHARACTERS, first, stop)
        cursor = QTextCursor(self.copy)
        self._writing = True
        cursor.beginEditBlock()  # outside one, moving the cursor lays out the text around it
        cursor.setPosition(self.copy.characterCount() - 1)
        if first:
            cursor.insertBlock()
        self._write(cursor, blocks[first:stop])
        cursor.endEditBlock()
        self._writing, self._uncopied = False, len(blocks) - stop
        self._copying.start() if self._uncopied else self._copying.stop()

    def _selecting(self, first: int, last: int) -> QTextCursor:
        cursor = QTextCursor(self.copy.findBlockByNumber(first))
        block = self.copy.findBlockByNumber(last)
        cursor.setPosition(block.position() + block.length() - 1, KEEP_ANCHOR)
        return cursor

    def _write(self, cursor: QTextCursor, blocks: Sequence[Block]) -> None:
        """A run of blocks that look alike goes in at once, which keeps a book quick to load."""
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        for number, (style, run) in enumerate(groupby(blocks, style_of)):
            paragraph, characters = formats(style)
            if number:
                cursor.insertBlock(paragraph, characters)
            else:
                cursor.setBlockFormat(paragraph)
                cursor.setBlockCharFormat(characters)
            cursor.insertText(_joined(run), characters)
        cursor.endEditBlock()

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
        grown = self._grown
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


def _joined(blocks: Iterable[Block]) -> str:
    return "\u2029".join([block.text for block in blocks])
