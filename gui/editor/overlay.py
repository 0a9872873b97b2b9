"""The summary drawn over the visible text. It never touches the text or its undo history."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTextBlock

from engine.document import Span
from gui.editor.looks import IN_SUMMARY, SIGNS, Look, ink, looks, paint_lines, paint_outline
from gui.editor.positions import Positions, units
from gui.state import State
from gui.text.flow import Flow
from gui.text.typography import BODY_PIXELS, MARGIN
from gui.theme import VEIL, Colours, reading_font


class Stroke(NamedTuple):
    """One span of a sentence, with a box on each of its lines, in the document's coordinates."""

    sentence: int
    look: Look
    boxes: list[QRectF]


class Boxes:
    """The boxes of the spans in view. They hold until the text or its layout changes."""

    def __init__(self, positions: Positions, flow: Flow, visible: Span) -> None:
        self.visible = visible
        self._positions, self._flow = positions, flow
        self._known: dict[Span, list[QRectF]] = {}

    def of(self, start: int, end: int) -> list[QRectF]:
        span = max(start, self.visible[0]), min(end, self.visible[1])
        if span not in self._known:
            self._known[span] = list(_boxes(self._positions, self._flow, *span))
        return self._known[span]


def strokes(state: State, in_view: Boxes, framed: int | None) -> list[Stroke]:
    index = state.index
    if index is None:
        return []
    part = index.between(*in_view.visible)
    sentences = index.sentences[part].tolist()
    spans = zip(index.starts[part].tolist(), index.ends[part].tolist(), strict=True)
    return [
        Stroke(sentence, look, boxes)
        for sentence, look, (start, end) in zip(
            sentences, looks(state, sentences), spans, strict=True
        )
        if look is not Look.PLAIN or sentence == framed
        if (boxes := in_view.of(start, end))
    ]


def paint_over(
    painter: QPainter, drawn: list[Stroke], framed: int | None, colours: Colours
) -> None:
    """What lies over the letters and in the margin beside them."""
    veil = QColor(colours.paper)
    veil.setAlphaF(VEIL)
    painter.setFont(reading_font(BODY_PIXELS))
    for sentence, look, boxes in drawn:
        if look in (Look.DIMMED, Look.DROPPED):
            for box in boxes:
                painter.fillRect(box.toRect(), veil)
        paint_lines(painter, boxes, look, colours)
        if sentence == framed:
            paint_outline(painter, boxes, colours)
        top, bottom = boxes[0].top(), boxes[-1].bottom()
        if look in IN_SUMMARY:
            painter.fillRect(QRectF(MARGIN - 11, top, 2, bottom - top), ink(look, colours))
        if look in SIGNS:
            painter.setPen(ink(look, colours))
            place = QRectF(0, top, MARGIN - 13, boxes[0].height())
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, SIGNS[look])


def _boxes(positions: Positions, flow: Flow, start: int, end: int) -> Iterator[QRectF]:
    """An edit may have left a span running over several blocks."""
    document = positions.document
    while start < min(end, document.starts[-1]):
        number, offset = document.locate(start)
        text = document.blocks[number].text
        block = positions.copy.findBlockByNumber(number)
        for box in _line_boxes(block, units(text, offset), units(text, offset + end - start)):
            yield box.translated(0, flow.top(block))
        start = document.starts[number + 1]


def _line_boxes(block: QTextBlock, start: int, end: int) -> Iterator[QRectF]:
    """Glyph runs give the right boxes in right-to-left and mixed text too."""
    layout = block.layout()
    if not layout.lineCount():
        return
    for number in range(layout.lineForTextPosition(start).lineNumber(), layout.lineCount()):
        line = layout.lineAt(number)
        first, last = max(start, line.textStart()), min(end, line.textStart() + line.textLength())
        if first >= last:
            return
        runs = [run.boundingRect() for run in line.glyphRuns(first, last - first)]
        if runs:
            left = min(run.left() for run in runs) - 2
            right = min(max(run.right() for run in runs), line.naturalTextRect().right()) + 2
            yield QRectF(QPointF(left, line.y()), QPointF(right, line.y() + line.height()))
