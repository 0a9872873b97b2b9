"""Text in a centred column of a readable width, which keeps its place when that changes."""

from bisect import bisect
from math import inf

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import (
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit

from gui.editor.typography import Typography

REFLOW_PAUSE_MS = 120
NARROWEST = 200


class ReadingColumn(QTextEdit):
    def __init__(self, typography: Typography) -> None:
        super().__init__()
        self._typography = typography
        self._reflow = QTimer(self, singleShot=True, interval=REFLOW_PAUSE_MS)
        self._reflow.timeout.connect(self._fit_column)
        self.setProperty("role", "paper")
        self.setLineWrapMode(QTextEdit.LineWrapMode.FixedPixelWidth)
        self.setLineWrapColumnOrWidth(self._typography.column)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def spare_width(self) -> int:
        """How much narrower it could be without its lines breaking anew."""
        return max(0, self._room - self.lineWrapColumnOrWidth())

    @property
    def _room(self) -> int:
        return self.width() - self.verticalScrollBar().sizeHint().width()

    def _fit_column(self) -> None:
        """A new width lays the whole text out again, so it changes only when it has to."""
        width = min(self._typography.column, max(self._room, NARROWEST))
        if width != self.lineWrapColumnOrWidth():
            top = self._cursor_at(0).position()
            self.setLineWrapColumnOrWidth(width)
            self._keep_at_top(top)
        self._centre()

    def _centre(self) -> None:
        self.setViewportMargins(self.spare_width // 2, 0, 0, 0)

    def _cursor_at(self, height: int) -> QTextCursor:
        """The start of the line at a height in the view.

        Asked about a point between paragraphs, Qt goes through the whole text, and while that is
        still being laid out it answers with a far-off line.
        """
        text, y = self.document(), float(height + self.verticalScrollBar().value())

        def top_of(number: int) -> float:
            layout = text.findBlockByNumber(number).layout()
            return layout.position().y() if layout.lineCount() else inf

        block = text.findBlockByNumber(bisect(range(1, text.blockCount()), y, key=top_of))
        while (
            text.documentLayout().blockBoundingRect(block).bottom() < y and block.next().isValid()
        ):
            block = block.next()
        lines = block.layout()
        y -= lines.position().y()
        line = bisect(range(1, lines.lineCount()), y, key=lambda number: lines.lineAt(number).y())
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + (lines.lineAt(line).textStart() if line else 0))
        return cursor

    def _keep_at_top(self, qt_position: int) -> None:
        cursor = QTextCursor(self.document())
        cursor.setPosition(qt_position)
        self._scroll_to(cursor, 0 if qt_position else self.viewport().height())

    def _scroll_to(self, cursor: QTextCursor, from_top: int) -> None:
        bar = self.verticalScrollBar()
        target = bar.value() + self.cursorRect(cursor).top() - from_top
        bar.setMaximum(max(bar.maximum(), target))  # the layout may not have got this far yet
        bar.setValue(target)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._centre()
        self._reflow.start()
