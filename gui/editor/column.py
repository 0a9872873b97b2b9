"""Text in a centred column of a readable width, which keeps its place when that changes."""

from PySide6.QtCore import QPoint, Qt, QTimer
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

    def _fit_column(self) -> None:
        """A new width lays the whole text out again, so it changes only when it has to."""
        room = self.width() - self.verticalScrollBar().sizeHint().width()
        width = min(self._typography.column, max(room, NARROWEST))
        if width != self.lineWrapColumnOrWidth():
            top = self._cursor_at(0).position()
            self.setLineWrapColumnOrWidth(width)
            self._keep_at_top(top)
        self._centre()

    def _centre(self) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width()
        self.setViewportMargins(max(0, room - self.lineWrapColumnOrWidth()) // 2, 0, 0, 0)

    def _cursor_at(self, height: int) -> QTextCursor:
        """Asked about a point in the top margin, Qt answers with a far-off line."""
        if height + self.verticalScrollBar().value() <= self._typography.margin:
            return QTextCursor(self.document())
        return self.cursorForPosition(QPoint(round(self._typography.margin), height))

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
