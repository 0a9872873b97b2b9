"""The measures, the curve of coverage, and judging by a written summary or the reader's picks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QPlainTextEdit, QScrollArea, QWidget

from engine.measures import Needs
from engine.progress import Progress
from gui.commands import Commands
from gui.controls.parts import button, column, frame, label, row
from gui.panels.curve import CoverageCurve
from gui.panels.measure_list import MeasureList
from gui.panels.panel import WorkingPanel
from gui.state import State
from gui.theme import Theme
from gui.translation import whole

if TYPE_CHECKING:
    from engine.selection import Summary


class QualityPanel(WorkingPanel):
    def __init__(self, state: State, theme: Theme, commands: Commands) -> None:
        super().__init__(state, state.evaluation_changed)
        self.lists = {needs: MeasureList(needs) for needs in Needs}
        self.curve = CoverageCurve(state, theme)
        self.reference = QPlainTextEdit(tabChangesFocus=True)
        self.reference.setPlaceholderText(self.tr("Paste a summary that a person wrote"))
        self.reference.setAccessibleName(self.tr("Reference summary"))
        self.reference.setFixedHeight(84)
        self.reference.textChanged.connect(self._set_reference)
        self.open_reference = button(
            self.tr("Open a summary…"), commands.summary.open_reference.trigger
        )
        self.pick = button(self.tr("Pick sentences"), commands.summary.pick.trigger)
        self.pick.setCheckable(True)
        self.clear_picks = button(
            self.tr("Clear my picks"), state.sentences.clear_own_picks, "link"
        )
        self.tally = label()
        self.open_keywords = button(
            self.tr("Load keywords…"), commands.summary.open_keywords.trigger
        )
        self.clear_keywords = button("", lambda: state.evaluate_by(keywords=()), "link")
        state.view_changed.connect(lambda: self.pick.setChecked(state.view.picking))
        self._arrange()

    def _arrange(self) -> None:
        content = column(
            label(self.tr("Words covered at each length"), "strong"),
            self.curve,
            self.lists[Needs.NOTHING],
            row(self.open_keywords, self.clear_keywords, None),
            self._section(
                self.tr("Against your own picks"),
                row(self.pick, self.clear_picks, None),
                self.tally,
                self.lists[Needs.PICKS],
            ),
            self._section(
                self.tr("Against a written summary"),
                self.reference,
                row(self.open_reference, None),
                self.lists[Needs.REFERENCE],
            ),
            None,
            spacing=10,
            margins=(14, 12, 10, 14),
        )
        self.area = QScrollArea(widgetResizable=True)
        self.area.setFrameShape(QScrollArea.Shape.NoFrame)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.area.setAccessibleName(self.tr("Quality"))
        self.area.setWidget(frame(content))
        self.setLayout(column(self.area))

    def refresh(self) -> None:
        state, picks = self.state, bool(self.state.own_picks)
        if self.reference.toPlainText() != state.reference:
            with QSignalBlocker(self.reference):
                self.reference.setPlainText(state.reference)
        self.lists[Needs.REFERENCE].setVisible(bool(state.reference.strip()))
        for widget in (self.lists[Needs.PICKS], self.clear_picks, self.tally):
            widget.setVisible(picks)
        self.clear_keywords.setVisible(bool(state.keywords))
        forget = self.tr("Forget mine ({count})").format(count=whole(len(state.keywords)))
        self.clear_keywords.setText(forget)
        if picks and state.summary:
            self._count_picks(state.summary)
        for measures in self.lists.values():
            measures.await_values()
        super().refresh()

    def job(self, summary: Summary) -> Callable[[Progress], Iterator[Any]]:
        standards = self.state.standards

        def measure(progress: Progress) -> Iterator[Any]:
            from engine.evaluation import evaluate_in_groups
            from engine.measures.coverage import coverage_curve

            yield coverage_curve(summary, progress)
            yield from evaluate_in_groups(summary, standards, progress)

        return measure

    def take(self, result: Any) -> None:
        if isinstance(result, dict):
            for measures in self.lists.values():
                measures.show_values(result)
        else:
            self.curve.show_curve(result)

    def clear(self) -> None:
        self.curve.show_curve(None)

    def _section(self, title: str, *parts: Any) -> QWidget:
        return frame(
            column(label(title, "strong"), *parts, spacing=8, margins=(0, 10, 0, 0)), "footer"
        )

    def _count_picks(self, summary: Summary) -> None:
        from engine.measures.agreement import agreement

        correct, wrong, missed = (
            whole(len(one)) for one in agreement(summary, self.state.own_picks)
        )
        tally = self.tr("✓ correct: {correct} · ✗ wrong: {wrong} · ? missed: {missed}")
        self.tally.setText(tally.format(correct=correct, wrong=wrong, missed=missed))

    def _set_reference(self) -> None:
        self.state.evaluate_by(reference=self.reference.toPlainText())
