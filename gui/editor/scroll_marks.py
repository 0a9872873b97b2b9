"""Marks beside the scroll bar that show where the highlights are. A click goes there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.controls.strip import paint_strip
from gui.state import State
from gui.theme import Theme

if TYPE_CHECKING:
    from engine.arrays import Floats

WIDTH = 10
MARK_HEIGHT = 2


class ScrollMarks(QWidget):
    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__()
        self._state, self._theme = state, theme
        self._edges: tuple[list[int], int, Floats] | None = None
        self.setFixedWidth(WIDTH)
        self.setAccessibleName(self.tr("Where the highlights are"))
        self.setToolTip(self.accessibleName())
        state.summary_changed.connect(self.update)
        state.documents_changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        state, colours = self._state, self._theme.colours
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.paper))
            if state.summary and state.index:
                from engine.overview import spread_in_column

                shares = spread_in_column(state.summary, state.index, self._column_edges())
                area = self.rect().adjusted(1, 0, -3, 0)
                paint_strip(painter, area, shares, colours.marker_edge, vertical=True)

    def _column_edges(self) -> Floats:
        """They go by every block, and a slider step leaves them as they are."""
        from engine.overview import column_edges

        starts, bins = self._state.document.starts, max(1, self.height() // MARK_HEIGHT)
        if not (self._edges and self._edges[0] is starts and self._edges[1] == bins):
            self._edges = starts, bins, column_edges(starts, bins)
        return self._edges[2]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        from engine.overview import positions_in_column

        document = self._state.document
        (position,) = positions_in_column(document.starts, [event.position().y() / self.height()])
        position = min(int(position), document.starts[-1] - 1)
        self._state.select(position, position)
