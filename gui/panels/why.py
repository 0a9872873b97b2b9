"""Why the sentence at the cursor is in the summary or not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from gui.controls.parts import ElidedLabel, column, label
from gui.panels.panel import Panel
from gui.state import State
from gui.theme import Theme
from gui.translation import percent, say, tip, whole

if TYPE_CHECKING:
    from engine.reasons import Reason

BAR_WIDTH = 70


class Bars(QWidget):
    """The reasons that count against the sentence come last, under a line of their own."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.lines: list[tuple[str, float]] = []
        self.line_height = self.fontMetrics().height() + 2
        self.setAccessibleName(self.tr("Reasons"))

    def show_reasons(self, reasons: list[Reason]) -> None:
        self.lines = [(say(name), strength) for name, strength in reasons]
        told = "; ".join(f"{name}: {percent(strength)}" for name, strength in self.lines)
        self.setAccessibleDescription(told)
        self.setToolTip(tip(told) if told else "")
        against = next((n for n, (_, strength) in enumerate(self.lines) if strength < 0), None)
        if against is not None:
            self.lines.insert(against, (self.tr("Less true of it than of other sentences:"), 0))
        self.setFixedHeight(self.line_height * len(self.lines))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self._theme.colours
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (name, strength) in enumerate(self.lines):
                line = QRectF(0, number * self.line_height, self.width(), self.line_height)
                if strength:
                    self._paint_bar(painter, line.center().y(), strength)
                    line.setLeft(BAR_WIDTH + 10)
                painter.setPen(QColor(colours.text if strength else colours.quiet))
                elided = Qt.TextElideMode.ElideRight
                text = self.fontMetrics().elidedText(name, elided, int(line.width()))
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, text)

    def _paint_bar(self, painter: QPainter, middle: float, strength: float) -> None:
        colours = self._theme.colours
        painter.setPen(Qt.PenStyle.NoPen)
        for width, colour in (
            (BAR_WIDTH, colours.line),
            (max(4, BAR_WIDTH * abs(strength)), colours.accent if strength > 0 else colours.bad),
        ):
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(QRectF(0, middle - 3, width, 6), 3, 3)


class WhyPanel(Panel):
    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__(state, state.summary_changed, state.cursor_moved)
        self.quotation = ElidedLabel()
        self.quotation.setProperty("role", "quiet")
        self.verdict = label()
        self.bars = Bars(theme)
        reasons = self._reasons = QScrollArea(widgetResizable=True)
        reasons.setFrameShape(QScrollArea.Shape.NoFrame)
        reasons.setAccessibleName(self.bars.accessibleName())
        reasons.setWidget(self.bars)
        parts = (self.quotation, self.verdict, reasons)
        self.setLayout(column(*parts, spacing=4, margins=(14, 0, 4, 8)))

    def set_lines_in_view(self, lines: int) -> None:
        self._reasons.setFixedHeight(lines * self.bars.line_height)

    def refresh(self) -> None:
        summary, sentence = self.state.summary, self.state.sentence
        if summary is None or sentence is None:
            self.quotation.clear()
            self.verdict.setText(self.tr("Click a sentence in the text."))
            self.bars.show_reasons([])
            return
        from engine.reasons import circumstances, reasons

        told = [self.tr("In the summary.") if summary.selected[sentence] else self.tr("Left out.")]
        if rank := summary.steered.ranks[sentence]:
            count = whole(max(summary.total_sentences, rank))
            told.append(self.tr("Ranks {rank} of {count}.").format(rank=whole(rank), count=count))
        self.quotation.setText(summary.analysis.text_of(sentence)[:200])
        self.verdict.setText(" ".join([*told, *map(say, circumstances(summary, sentence))]))
        self.bars.show_reasons(reasons(summary, sentence))
