"""A PDF's own pages, with the highlights drawn on them."""

from bisect import bisect_right
from itertools import accumulate

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea

from gui.controls.parts import reserve_scroll_bar
from gui.editor.gestures import WheelZoom, click_sentence, press_on_sentence
from gui.editor.looks import looks, paint_lines, paint_marker, paint_outline
from gui.editor.page_source import PageSource
from gui.state import State
from gui.theme import LIGHT, Theme

GAP = 14
WIDEST = 980


class PageView(QAbstractScrollArea):
    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__()
        self._state, self._theme = state, theme
        self.source: PageSource | None = None
        self._zoom = WheelZoom(state)
        self._scale = 1.0
        self._tops = [0.0]
        self._seeking: int | None = None
        self.setProperty("role", "paper")
        self.setAccessibleName(self.tr("Pages"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        reserve_scroll_bar(self)
        for signal in (state.summary_changed, state.evaluation_changed, state.cursor_moved):
            signal.connect(self.viewport().update)
        state.view_changed.connect(self._lay_out)
        state.text_changed.connect(self._stop_seeking)
        self.verticalScrollBar().actionTriggered.connect(self._stop_seeking)
        state.went_to.connect(lambda: self.reveal(state.selection[0]))

    def set_source(self, source: PageSource | None) -> None:
        if self.source:
            self.source.close()
        self.source, self._seeking = source, None
        if source:
            source.arrived.connect(self._arrived)
        self._lay_out()

    def page_area(self, number: int) -> QRectF:
        """Where a page stands in the viewport."""
        assert self.source
        width, height = (side * self._scale for side in self.source.sizes[number])
        across = self.viewport().width() + self.horizontalScrollBar().maximum()
        left = (across - width) / 2 - self.horizontalScrollBar().value()
        top = self._tops[number] - self.verticalScrollBar().value()
        return QRectF(round(left), round(top), round(width), round(height))

    def boxes_on(self, number: int) -> dict[int, list[QRectF]]:
        """The boxes of a page's sentences in the viewport."""
        assert self.source
        if self.source.index is not self._state.index:  # they are of the text before an edit
            return {}
        corner = self.page_area(number).topLeft()
        place = QTransform(self._scale, 0, 0, self._scale, corner.x(), corner.y())
        return {
            sentence: [place.mapRect(box).adjusted(-1, 0, 1, 0) for box in boxes]
            for sentence, boxes in self.source.boxes.get(number, {}).items()
            if boxes
        }

    def place_cursor(self, point: QPoint) -> bool:
        """Move to the sentence at a point, if there is one."""
        index = self._state.index
        for number in self._visible():
            for sentence, boxes in self.boxes_on(number).items():
                if index and any(box.contains(QPointF(point)) for box in boxes):
                    start = index.spans_of(sentence)[0][0]
                    self._state.move_cursor(start, start)
                    return True
        return False

    def place(self) -> int | None:
        """Where in the text the reader is: at the first sentence in view."""
        index = self._state.index
        for number in self._visible():
            for sentence, boxes in self.boxes_on(number).items():
                if index and boxes[0].top() >= 0:
                    return index.spans_of(sentence)[0][0]
        return None

    def reveal(self, position: int) -> None:
        """Scroll to a position's page, and to its very line once the page's boxes are known."""
        page, index = self._state.document.page((position, position + 2)), self._state.index
        self._seeking = None
        if not (self.source and self.isVisible() and page and page <= len(self.source.sizes)):
            return
        sentence = index.sentence_near(position) if index else None
        boxes = None if sentence is None else self.boxes_on(page - 1).get(sentence)
        bar, height = self.verticalScrollBar(), self.viewport().height()
        if not boxes:
            self._seeking = None if self.boxes_on(page - 1) else position
            bar.setValue(round(self._tops[page - 1] - GAP))
        elif not 0 <= boxes[0].top() <= height * 0.8:
            bar.setValue(round(bar.value() + boxes[0].top() - height / 4))

    def _arrived(self) -> None:
        page = self._state.document.page((self._seeking, self._seeking + 2)) if self._seeking else 0
        if self._seeking and page and self.boxes_on(page - 1):
            self.reveal(self._seeking)
        self.viewport().update()

    def _stop_seeking(self) -> None:
        self._seeking = None

    def _visible(self) -> range:
        if self.source is None:
            return range(0)
        top, count = self.verticalScrollBar().value(), len(self.source.sizes)
        first = max(0, bisect_right(self._tops, top, hi=count) - 1)
        return range(first, bisect_right(self._tops, top + self.viewport().height(), hi=count))

    def _lay_out(self) -> None:
        sizes, room = self.source.sizes if self.source else [(1.0, 1.0)], self.viewport().size()
        widths = sorted(width for width, _ in sizes)
        fitted = max(100, min(room.width() - 2 * GAP, WIDEST)) / widths[len(widths) // 2]
        down, across = self.verticalScrollBar(), self.horizontalScrollBar()
        place = down.value() / max(self._tops[-1], 1)
        sideways = across.value() / across.maximum() if across.maximum() else 0.5
        self._scale = fitted * self._state.view.zoom / 100
        self._tops = list(accumulate((h * self._scale + GAP for _, h in sizes), initial=float(GAP)))
        for bar, content, visible in (
            (down, self._tops[-1], room.height()),
            (across, widths[-1] * self._scale + 2 * GAP, room.width()),
        ):
            bar.setRange(0, max(0, round(content - visible)))
            bar.setPageStep(visible)
            bar.setSingleStep(40)
        down.setValue(round(place * self._tops[-1]))
        across.setValue(round(sideways * across.maximum()))
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        visible, state = self._visible(), self._state
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(self._theme.colours.hover))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in visible:
                self._paint_page(painter, number)
        if self.source and visible:
            near = [n for n in (visible.stop, visible.start - 1) if 0 <= n < len(self.source.sizes)]
            scale = self._scale * self.devicePixelRatio()
            self.source.fetch([*visible, *near], scale, state.document, state.index)

    def _paint_page(self, painter: QPainter, number: int) -> None:
        """Pages are white in either theme, and ink on them must let the letters through."""
        assert self.source
        area = self.page_area(number)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        if picture := self.source.pictures.get(number):
            painter.drawImage(area, picture.image)
        else:
            painter.fillRect(area, QColor(LIGHT.paper))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        boxes, current = self.boxes_on(number), self._state.sentence
        for sentence, look in zip(boxes, looks(self._state, list(boxes)), strict=True):
            paint_marker(painter, boxes[sentence], look, LIGHT)
            paint_lines(painter, boxes[sentence], look, LIGHT)
            if sentence == current and self._state.selection[0]:
                paint_outline(painter, boxes[sentence], LIGHT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.place_cursor(event.position().toPoint()):
            click_sentence(self._state, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_on_sentence(self._state, event):
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._zoom.takes(event):
            super().wheelEvent(event)
