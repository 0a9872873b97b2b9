"""Text in a centred column of a readable width, which holds its place while the text flows."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit

from gui.controls.parts import reserve_scroll_bar
from gui.text.fallbacks import with_fallbacks
from gui.text.flow import Flow
from gui.text.typography import column_width, default_font

NARROWEST = 200


class ReadingColumn(QTextEdit):
    """The place is the block at the top of the view, and how far into it the view starts."""

    flow: Flow

    def __init__(self, pixels: int, zoom: int) -> None:
        super().__init__()
        self._pixels = pixels
        self.setFont(default_font(pixels, zoom))
        self._place: tuple[QTextCursor, int] | None = None
        self._top_line: QTextCursor | None = None
        self._is_moving_itself = False
        self.setLineWrapMode(QTextEdit.LineWrapMode.FixedPixelWidth)
        self.setLineWrapColumnOrWidth(column_width(self.font()))
        reserve_scroll_bar(self)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_text(self, flow: Flow) -> None:
        self.flow, text = flow, flow.document()
        self._place = self._top_line = None
        font = with_fallbacks(self.font(), text)
        text.setDefaultFont(font)
        text.setTextWidth(self.lineWrapColumnOrWidth())
        self.setDocument(text)
        self.setFont(font)
        self.verticalScrollBar().setValue(0)
        flow.moved.connect(self._hold_place)
        self._fit_column(self.font())
        self._take_place()

    def zoom_to(self, zoom: int) -> None:
        font = default_font(self._pixels, zoom)
        font.setFamilies(self.font().families())
        self._fit_column(font)

    def lines_in_view(self) -> tuple[int, int]:
        """Qt's positions of the start of the first line and the end of the last."""
        top = self.verticalScrollBar().value()
        (start, _), (_, end) = map(self.flow.line_span, (top, top + self.viewport().height()))
        return start, end

    def scroll_to(self, qt_position: int, from_top: int) -> None:
        below = self.height_in_view(qt_position) - from_top
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + below)

    def height_in_view(self, qt_position: int) -> int:
        return self.cursorRect(self._cursor_at(qt_position)).top()

    def resizeEvent(self, event: QResizeEvent) -> None:
        with self._moving_itself():
            super().resizeEvent(event)
        self._fit_column(self.font())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if self._place and not self._is_moving_itself:
            self._top_line = None
            self._take_place()
        self.viewport().update()
        self.updateMicroFocus()

    def _fit_column(self, font: QFont) -> None:
        """When lines break anew, the same words stay at the top, however often that happens."""
        room = self.width() - self.verticalScrollBar().sizeHint().width()
        width = min(column_width(font), max(room, NARROWEST))
        self.flow.set_view_height(self.height())
        if (width, font.pixelSize()) != (self.lineWrapColumnOrWidth(), self.font().pixelSize()):
            top_line = self._top_line or self._cursor_at(self.lines_in_view()[0])
            is_scrolled = self.verticalScrollBar().value() > 0
            self.setFont(font)
            self.setLineWrapColumnOrWidth(width)
            if is_scrolled:
                self.scroll_to(top_line.position(), 0)
            self._top_line = top_line
        self.setViewportMargins(max(0, room - width) // 2, 0, 0, 0)
        self._hold_place()

    def _cursor_at(self, qt_position: int) -> QTextCursor:
        """It stays with its place in the text through edits."""
        cursor = QTextCursor(self.document())
        cursor.setPosition(qt_position)
        cursor.setKeepPositionOnInsert(True)
        return cursor

    def _take_place(self) -> None:
        bar = self.verticalScrollBar()
        is_at_end = bar.value() == bar.maximum() > 0
        block = self.flow.block_at(bar.value())
        depth = bar.value() - self.flow.top(block)
        self._place = None  # or making the cursor, which lays the block out, would go back to it
        self._place = self._cursor_at(block.position()), depth
        self._hold_place()
        if is_at_end:
            bar.setValue(bar.maximum())

    def _hold_place(self) -> None:
        if self._place:
            anchor, depth = self._place
            area = self.flow.blockBoundingRect(anchor.block())
            with self._moving_itself():
                self.flow.documentSizeChanged.emit(self.flow.documentSize())
                self.verticalScrollBar().setValue(int(area.top() + min(depth, area.height())))
            self.viewport().update()

    @contextmanager
    def _moving_itself(self) -> Iterator[None]:
        """The scroll bar moves meanwhile, but not because the reader has gone elsewhere."""
        before, self._is_moving_itself = self._is_moving_itself, True
        yield
        self._is_moving_itself = before
