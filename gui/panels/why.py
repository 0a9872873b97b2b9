"""Why the sentence at the cursor is in the summary or not, and the buttons that overrule that."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.commands import Commands
from gui.controls.parts import ElidedLabel, column, label, row, tool
from gui.panels.panel import Panel
from gui.state import State
from gui.theme import Theme
from gui.translation import percent, say, tip, whole

if TYPE_CHECKING:
    from engine.reasons import Reason

BAR_WIDTH = 70
FEWEST_LINES = 4
MOST_LINES = 14


class Bars(QWidget):
    """A reason that counts against the sentence has a hollow bar and a minus."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.lines: list[tuple[str, float]] = []
        self._line_height = self.fontMetrics().height() + 2
        self.setAccessibleName(self.tr("Reasons"))

    def show_reasons(self, reasons: list[Reason]) -> None:
        self.lines = [(say(name), strength) for name, strength in reasons]
        told = "; ".join(f"{name}: {percent(strength)}" for name, strength in self.lines)
        self.setAccessibleDescription(told)
        self.setToolTip(tip(told) if told else "")
        self.setFixedHeight(self._line_height * min(max(len(reasons), FEWEST_LINES), MOST_LINES))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, height = self._theme.colours, self._line_height
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (name, strength) in enumerate(self.lines):
                bar = QRectF(1, number * height + height / 2 - 3, BAR_WIDTH, 6)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours.line))
                painter.drawRoundedRect(bar, 3, 3)
                bar.setWidth(max(4, BAR_WIDTH * abs(strength)))
                painter.setPen(QColor(colours.accent if strength > 0 else colours.bad))
                painter.setBrush(QColor(colours.accent if strength > 0 else colours.bad_tint))
                painter.drawRoundedRect(bar, 3, 3)
                painter.setPen(QColor(colours.text))
                place = QRectF(
                    BAR_WIDTH + 10, number * height, self.width() - BAR_WIDTH - 10, height
                )
                text = self.fontMetrics().elidedText(
                    "− " * (strength < 0) + name, Qt.TextElideMode.ElideRight, int(place.width())
                )
                painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, text)


class WhyPanel(Panel):
    def __init__(self, state: State, theme: Theme, commands: Commands) -> None:
        super().__init__(state, state.summary_changed, state.cursor_moved)
        self.quotation = ElidedLabel()
        self.quotation.setProperty("role", "quiet")
        self.verdict = label()
        self.bars = Bars(theme)
        buttons = row(tool(commands.keep), tool(commands.drop), None)
        parts = (self.quotation, self.verdict, self.bars, buttons)
        self.setLayout(column(*parts, spacing=4, margins=(14, 0, 14, 8)))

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
