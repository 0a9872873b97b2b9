"""All the methods on this text, side by side. A click switches to one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate

from engine.measures import MEASURES, Better, Measure, Needs
from engine.methods import METHODS
from engine.progress import Progress
from gui.controls.parts import column, label
from gui.controls.strip import paint_strip
from gui.panels.measure_list import AWAITED, explained, shown
from gui.panels.panel import WorkingPanel
from gui.panels.tables import Index, Role, Rows, Table
from gui.state import State
from gui.theme import Theme
from gui.translation import say, tip

if TYPE_CHECKING:
    from engine.comparison import Entry
    from engine.selection import Summary

ROWS = list(METHODS.values())
NAME_WIDTH = 250
MEASURE_WIDTH = 92
STRIP_HEIGHT = 7


class MethodRows(Rows):
    def __init__(self, state: State, theme: Theme, heading: str) -> None:
        super().__init__((heading,), wide=0)
        self._state, self._theme = state, theme
        self.measures: list[Measure] = []
        self.entries: dict[str, Entry] = {}
        self._best: dict[str, float] = {}

    def set_measures(self, measures: list[Measure]) -> None:
        self.measures = measures
        self.headers[1:] = [say(measure.name) for measure in measures]
        self.header_tips = {n: tip(explained(measure)) for n, measure in enumerate(measures, 1)}
        self.reset(len(ROWS))

    def set_entries(self, entries: dict[str, Entry]) -> None:
        self.entries, self._best = entries, {}
        for measure in self.measures:
            values = [
                one.measures[measure.id] for one in entries.values() if measure.id in one.measures
            ]
            if len(set(values)) > 1:
                self._best[measure.id] = (min if measure.better is Better.LOWER else max)(values)

    def cell(self, row: int, column: int, role: int) -> Any:
        method, result = ROWS[row], self._state.result
        if role == Role.GROUND and method.id == self._state.settings.method:
            return QColor(self._theme.colours.tint)
        if role not in (Role.TEXT, Role.TIP):
            return None
        refusal = method.refusal(result.analysis.languages if result else ())
        if role == Role.TIP:
            return tip(f"{say(method.name)}. {say(refusal.headline if refusal else method.use)}")
        if column == 0:
            return "✓ " * (method.id == self._state.settings.method) + say(method.name)
        measure, entry = self.measures[column - 1], self.entries.get(method.id)
        if entry is None or measure.id not in entry.measures:
            return "–" if refusal or result is None else AWAITED
        value = entry.measures[measure.id]
        return "★ " * (value == self._best.get(measure.id)) + shown(measure, value)


class NameAndStrip(QStyledItemDelegate):
    def __init__(self, rows: MethodRows, theme: Theme) -> None:
        super().__init__(rows)
        self._rows, self._theme = rows, theme

    def initStyleOption(self, option: Any, index: Index) -> None:
        super().initStyleOption(option, index)
        option.displayAlignment = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        super().paint(painter, option, index)
        cell, colours = option.rect, self._theme.colours
        area = QRect(
            cell.left() + 4, cell.bottom() - STRIP_HEIGHT - 7, cell.width() - 8, STRIP_HEIGHT
        )
        painter.fillRect(area, QColor(colours.line))
        if entry := self._rows.entries.get(ROWS[index.row()].id):
            paint_strip(painter, area, entry.spread, colours.marker_edge)


class ComparePanel(WorkingPanel):
    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__(state, state.evaluation_changed)
        self._answered: object = None
        self.rows = MethodRows(state, theme, self.tr("Method"))
        self.table = Table(self.rows, self.tr("Compare"), lines=1.5)
        self.table.setWordWrap(False)
        self.table.setSelectionMode(Table.SelectionMode.NoSelection)
        self.table.setItemDelegateForColumn(0, NameAndStrip(self.rows, theme))
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.setDefaultSectionSize(MEASURE_WIDTH)
        header.setFixedHeight(3 * self.fontMetrics().height() + 12)
        self.table.chosen.connect(self._switch)
        state.worker.busy_changed.connect(self.table.viewport().update)
        hint = self.tr(
            "Each strip shows where a method's picks fall, and ★ the best figure. The "
            "measures count words and cannot judge meaning. Click a method to switch to it."
        )
        self.setLayout(column(column(label(hint, "quiet"), margins=(10, 10, 10, 0)), self.table))

    def refresh(self) -> None:
        offered = {
            Needs.PICKS: bool(self.state.own_picks),
            Needs.REFERENCE: bool(self.state.reference.strip()),
            Needs.NOTHING: True,
        }
        measures = [
            measure
            for needs in offered
            for measure in MEASURES.values()
            if offered[needs] and measure.needs is needs and measure.better is not Better.NEITHER
            if needs is Needs.NOTHING or measure.id.endswith("_f")
        ]
        if measures != self.rows.measures:
            self.rows.set_measures(measures)
            self.table.setColumnWidth(0, NAME_WIDTH)
        if (asked := self._question()) != self._answered:
            self._answered = asked
            self.clear()
        super().refresh()

    def job(self, summary: Summary) -> Callable[[Progress], Iterator[Entry]]:
        settings, standards = self.state.settings, self.state.standards

        def run(progress: Progress) -> Iterator[Entry]:
            from engine.comparison import compare

            return compare(summary, settings, standards, progress)

        return run

    def take(self, result: Entry) -> None:
        known = self.rows.entries.get(result.method)
        if known is None or len(result.measures) > len(known.measures):
            self.rows.set_entries(self.rows.entries | {result.method: result})
            self.table.viewport().update()

    def clear(self) -> None:
        if self.rows.entries:
            self.rows.set_entries({})
            self.table.viewport().update()

    def _question(self) -> object:
        """All that the table depends on, which the chosen method is no part of."""
        state = self.state
        marks = state.summary.marks if state.summary else None
        return replace(state.settings, method=""), state.standards, marks

    def _switch(self, row: int) -> None:
        result = self.state.result
        if result and not ROWS[row].refusal(result.analysis.languages):
            self.state.change(method=ROWS[row].id)
