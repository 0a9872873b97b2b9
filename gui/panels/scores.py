"""Every sentence's rank and score, in a table that sorts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QColor

from gui.controls.parts import column
from gui.panels.panel import Panel
from gui.panels.tables import Role, Rows, Table
from gui.state import State
from gui.theme import Theme
from gui.translation import document_names, significant, tip, whole

if TYPE_CHECKING:
    from engine.selection import Summary
    from engine.steering import Steered

RANK, SCORE, SENTENCE = range(3)
SHOWN_CHARACTERS = 200


class ScoreRows(Rows):
    def __init__(self, state: State, theme: Theme, headers: tuple[str, ...]) -> None:
        super().__init__(headers, wide=SENTENCE)
        self._state, self._theme = state, theme
        self.steered: Steered | None = None
        self.sentences: Any = ()
        self._names: list[str] = []
        self._sorted_by = (RANK, Qt.SortOrder.AscendingOrder)

    def show(self, steered: Steered | None) -> None:
        self.steered = steered
        self._names = document_names(steered.analysis.documents) if steered else []
        self.sort(*self._sorted_by)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """The sentences' own column sorts them as they stand in the text."""
        self._sorted_by, self.sentences = (column, order), ()
        if steered := self.steered:
            orders = (steered.sorted_by_rank, steered.sorted_by_score, steered.sorted_by_place)
            self.sentences = orders[column]()[:: 1 if order == Qt.SortOrder.AscendingOrder else -1]
        self.reset(len(self.sentences))

    def cell(self, row: int, column: int, role: int) -> Any:
        summary = self._state.summary
        if role == Role.INK or summary is None or summary.steered is not self.steered:
            return None
        sentence = int(self.sentences[row])
        picked = summary.selected[sentence]
        if role == Role.GROUND:
            return QColor(self._theme.colours.marker) if picked and column == RANK else None
        if column == RANK and role == Role.TEXT:
            return "✓ " * bool(picked) + whole(summary.steered.ranks[sentence])
        if column == SCORE and role == Role.TEXT:
            return significant(summary.steered.scores[sentence])
        text = summary.analysis.text_of(sentence)
        if len(self._names) > 1:
            text = f"[{self._names[summary.analysis.document_of[sentence]]}] {text}"
        return tip(text) if role == Role.TIP else text[:SHOWN_CHARACTERS]


class ScoresPanel(Panel):
    menu_requested = Signal(QPoint)

    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__(state, state.summary_changed)
        self._summary: Summary | None = None
        headers = (self.tr("Rank"), self.tr("Score"), self.tr("Sentence"))
        self.rows = ScoreRows(state, theme, headers)
        self.table = Table(self.rows, self.tr("Scores"), lines=2)
        self.table.setSortingEnabled(True)
        self.table.sortByColumn(RANK, Qt.SortOrder.AscendingOrder)
        for number in (RANK, SCORE):
            self.table.setColumnWidth(number, self.fontMetrics().horizontalAdvance("0" * 9))
        self.table.chosen.connect(self._go)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.setLayout(column(self.table))

    def refresh(self) -> None:
        before, summary = self._summary, self.state.summary
        self._summary, steered = summary, summary.steered if summary else None
        if steered is not self.rows.steered:
            self.rows.show(steered)
        elif before and summary:
            changed = before.selected != summary.selected
            self.table.repaint_rows(lambda row: changed[self.rows.sentences[row]])

    def release(self) -> None:
        if self._summary:
            self._summary = None
            self.rows.show(None)

    def _go(self, row: int) -> None:
        self.state.sentences.go_to(int(self.rows.sentences[row]))

    def _show_menu(self, point: QPoint) -> None:
        if (row := self.table.rowAt(point.y())) >= 0:
            self._go(row)
            self.menu_requested.emit(self.table.viewport().mapToGlobal(point))
