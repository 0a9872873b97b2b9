"""A layout that breaks into lines only the text near the reader, so a book costs what a page does.

Qt's own lays out everything above the place that is shown, again after each zoom or resize.
"""

from bisect import bisect
from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPainter,
    QPalette,
    QTextBlock,
    QTextDocument,
    QTextFrame,
    QTextLine,
)

from gui.text.heights import Heights
from gui.text.lines import Context, break_lines, draw_lines, line_at
from gui.text.typography import BODY, CHARACTER_EMS, em_of


class Flow(QAbstractTextDocumentLayout):
    """Blocks have `moved` after an edit, and when a guess at their height has been mended.

    A measured block keeps its height as its `userState`.
    """

    moved = Signal()

    def __init__(self, text: QTextDocument) -> None:
        super().__init__(text)
        self._reach = 0
        self._text = text
        self._margin = round(text.documentMargin())
        self._count = text.blockCount()
        self._em = self._width = 0.0
        self._heights = Heights(0, 0)
        self._surrounded: set[int] = set()
        text.setDocumentLayout(self)

    def set_view_height(self, height: int) -> None:
        self._reach, self._surrounded = height, set()

    def top(self, block: QTextBlock) -> int:
        return self._margin + self._heights.top(block.blockNumber(), block.position())

    def block_at(self, y: float) -> QTextBlock:
        numbered, below = self._text.findBlockByNumber, range(1, self._text.blockCount())
        return numbered(bisect(below, y, key=lambda number: self.top(numbered(number))))

    def place(self, block: QTextBlock) -> None:
        """Give a block its lines and its position.

        A screen on either side is measured with it, so that scrolling there moves nothing.
        """
        if (number := block.blockNumber()) not in self._surrounded:
            self._surrounded.add(number)
            known = len(self._heights.measured)
            self._measure(block)
            self._measure_on(block, QTextBlock.previous)
            self._measure_on(block, QTextBlock.next)
            if len(self._heights.measured) > known:
                self.moved.emit()
        block.layout().setPosition(QPointF(0, self.top(block)))

    def line_span(self, y: float) -> tuple[int, int]:
        """Qt's positions of the ends of the line at a height."""
        block, line = self._line_at(y)
        start = block.position() + line.textStart()
        return start, min(start + line.textLength(), block.position() + block.length() - 1)

    def _line_at(self, y: float) -> tuple[QTextBlock, QTextLine]:
        block = self.block_at(y)
        depth = y - self.top(block)
        if block.blockNumber() not in self._heights:
            self.place(block)
        return block, line_at(block.layout(), depth)

    def _measure_on(self, block: QTextBlock, step: Callable[[QTextBlock], QTextBlock]) -> None:
        covered = 0
        while covered <= self._reach and (block := step(block)).isValid():
            covered += self._measure(block)

    def _measure(self, block: QTextBlock) -> int:
        if (number := block.blockNumber()) not in self._heights:
            block.setUserState(break_lines(block, self._width, self._em))
            self._heights.measure(number, block.length(), block.userState())
        return block.userState()

    def _forget(self, first: int, last: int) -> None:
        """Qt's cursor takes a block that has lines for one whose lines are right."""
        for number in {first, last, *(n for n in self._heights.measured if first < n < last)}:
            self._text.findBlockByNumber(number).clearLayout()

    # What Qt asks of a layout

    def documentChanged(self, position: int, removed: int, added: int) -> None:
        text = self._text
        grown, self._count = text.blockCount() - self._count, text.blockCount()
        em, width = em_of(text.defaultFont()), max(text.pageSize().width() - 2 * self._margin, 1)
        if (em, width) == (self._em, self._width):
            end = min(position + added, text.characterCount() - 1)
            first, last = (text.findBlock(at).blockNumber() for at in (position, end))
            self._forget(first, last)
            self._heights.replace(first, last - grown, grown)
        else:
            self._forget(0, self._count - 1)
            self._em, self._width, line = em, width, BODY.leading * em
            gap = line / 2 + (BODY.above + BODY.below) * em
            self._heights = Heights(line * CHARACTER_EMS * em / width, gap)
        self._surrounded = set()
        self.moved.emit()

    def documentSize(self) -> QSizeF:
        height = self._heights.top(self._text.blockCount(), self._text.characterCount())
        return QSizeF(self._width + 2 * self._margin, height + 2 * self._margin)

    def pageCount(self) -> int:
        return 1

    def frameBoundingRect(self, frame: QTextFrame) -> QRectF:
        return QRectF(QPointF(), self.documentSize())

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        if not block.isValid():
            return QRectF()
        self.place(block)
        return QRectF(0, self.top(block), self._width + 2 * self._margin, block.userState())

    def hitTest(self, point: QPointF | QPoint, accuracy: Qt.HitTestAccuracy) -> int:  # type: ignore[override]
        block, line = self._line_at(point.y())
        return block.position() + line.xToCursor(point.x())

    def draw(self, painter: QPainter, context: Context) -> None:
        painter.setPen(context.palette.color(QPalette.ColorRole.Text))
        block = self.block_at(context.clip.top())
        while block.isValid() and (top := self.top(block)) <= context.clip.bottom():
            block.layout().setPosition(QPointF(0, top))
            draw_lines(painter, block, context)
            block = block.next()
