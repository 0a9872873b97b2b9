"""How a sentence looks, on the text and on the pages. Each look has a shape beside its colour."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import zip_longest

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from engine.document import HEADINGS
from gui.state import State
from gui.theme import Colours
from gui.view import Mode


class Look(Enum):
    PLAIN = auto()
    DIMMED = auto()
    PICKED = auto()
    KEPT = auto()
    DROPPED = auto()
    CORRECT = auto()
    WRONG = auto()
    MISSED = auto()


SIGNS = {
    Look.KEPT: "+",
    Look.DROPPED: "−",
    Look.CORRECT: "✓",
    Look.WRONG: "✗",
    Look.MISSED: "?",
}
IN_SUMMARY = (Look.PICKED, Look.KEPT, Look.CORRECT, Look.WRONG)


def looks(state: State, sentences: Sequence[int]) -> list[Look]:
    summary = state.summary
    if summary is None:
        return [Look.PLAIN] * len(sentences)
    own = state.own_picks if state.view.picking else frozenset()

    def look(sentence: int) -> Look:
        if summary.selected[sentence]:
            if own:
                return Look.CORRECT if sentence in own else Look.WRONG
            return Look.KEPT if sentence in summary.marks.kept else Look.PICKED
        if sentence in own:
            return Look.MISSED
        if sentence in summary.marks.dropped:
            return Look.DROPPED
        if summary.analysis.sentences[sentence].kind in HEADINGS:
            return Look.PLAIN
        ranked = summary.steered.ranks[sentence]
        return Look.PLAIN if ranked and state.view.mode is not Mode.FADE else Look.DIMMED

    return [look(sentence) for sentence in sentences]


def ink(look: Look, colours: Colours) -> QColor:
    inks = {
        Look.KEPT: colours.accent,
        Look.DROPPED: colours.quiet,
        Look.CORRECT: colours.good,
        Look.WRONG: colours.bad,
        Look.MISSED: colours.accent,
    }
    return QColor(inks.get(look, colours.marker_edge))


def paint_marker(painter: QPainter, boxes: Sequence[QRectF], look: Look, colours: Colours) -> None:
    """The stroke of the marker pen, which lies under the letters."""
    fills = {Look.CORRECT: colours.good_tint, Look.WRONG: colours.bad_tint}
    if look in IN_SUMMARY:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fills.get(look, colours.marker)))
        for box in boxes:
            painter.drawRoundedRect(box, 3, 3)


def paint_lines(painter: QPainter, boxes: Sequence[QRectF], look: Look, colours: Colours) -> None:
    """The underline of a kept or judged sentence, or the line through a dropped one."""
    if look in SIGNS:
        styles = {Look.WRONG: Qt.PenStyle.DotLine, Look.MISSED: Qt.PenStyle.DashLine}
        painter.setPen(QPen(ink(look, colours), 1.4, styles.get(look, Qt.PenStyle.SolidLine)))
        for box in boxes:
            y = box.center().y() + 1 if look is Look.DROPPED else box.bottom()
            painter.drawLine(QLineF(box.left() + 1, y, box.right() - 1, y))


def paint_outline(painter: QPainter, boxes: Sequence[QRectF], colours: Colours) -> None:
    """A frame around the sentence that the reader has just gone to."""
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    for box, below in zip_longest(boxes, boxes[1:]):
        gap = below.top() - box.bottom() if below else 0
        shape.addRect(box.adjusted(0, 0, 0, gap + 0.5 if 0 < gap < box.height() else 0))
    painter.strokePath(shape.simplified(), QPen(QColor(colours.accent), 1.5))
