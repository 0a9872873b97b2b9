"""How much of the text's vocabulary a summary covers at each length, and where this one stands."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.settings import Length, Unit
from gui.state import State
from gui.theme import Theme
from gui.translation import percent

if TYPE_CHECKING:
    from engine.measures.coverage import Curve

TICKS = (0, 0.5, 1)


class CoverageCurve(QWidget):
    """A click sets the length."""

    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__()
        self._state, self._theme = state, theme
        self.curve: Curve | None = None
        self._segments: list[QLineF] = []
        self.setFixedHeight(150)
        self.setAccessibleName(self.tr("Words covered at each length"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        state.summary_changed.connect(self.update)

    @property
    def place(self) -> tuple[float, float] | None:
        """The slider's place on the curve, which follows it without waiting for the measures."""
        if self.curve is None or self._state.summary is None:
            return None
        length = self._state.summary.length_in(Unit.PERCENT_OF_WORDS) / 100
        return length, self.curve.at(length)

    def show_curve(self, curve: Curve | None) -> None:
        self.curve = curve
        points = map(self._point, *(axis.tolist() for axis in curve)) if curve else ()
        self._segments = [QLineF(*ends) for ends in pairwise(points)]
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_curve(self.curve)

    def plot(self) -> QRectF:
        left = self.fontMetrics().horizontalAdvance(percent(1)) + 8
        return QRectF(self.rect()).adjusted(left, 9, -18, -self.fontMetrics().height() - 5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self.plot().left()) / self.plot().width()
        self._state.change(length=Length(min(max(round(100 * share), 1), 100)))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self._theme.colours
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_axes(painter)
            if self.curve is None or (place := self.place) is None:
                return
            painter.setPen(QPen(QColor(colours.accent), 2, c=Qt.PenCapStyle.RoundCap))
            painter.drawLines(self._segments)  # far quicker to smooth than one long line
            here = self._point(*place)
            painter.setPen(QPen(QColor(colours.quiet), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(here, self._point(place[0], 0)))
            painter.setPen(QPen(QColor(colours.text), 1.5))
            painter.setBrush(QColor(colours.marker))
            painter.drawEllipse(here, 5, 5)

    def _paint_axes(self, painter: QPainter) -> None:
        plot, colours = self.plot(), self._theme.colours
        for tick in TICKS:
            start = self._point(0, tick)
            painter.setPen(QColor(colours.line))
            painter.drawLine(QLineF(start, self._point(1, tick)))
            painter.setPen(QColor(colours.quiet))
            beside = QRectF(0, start.y() - 10, plot.left() - 6, 20)
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(beside, right, percent(tick))
            below = QRectF(self._point(tick, 0).x() - 30, plot.bottom() + 4, 60, 20)
            painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, percent(tick))

    def _point(self, length: float, coverage: float) -> QPointF:
        plot = self.plot()
        return plot.bottomLeft() + QPointF(length * plot.width(), -coverage * plot.height())
