"""The shown document's headings, each with its number of picks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QMenu

from gui.controls.parts import column, label
from gui.panels.panel import Panel
from gui.panels.tables import Role, Rows, Table
from gui.state import State
from gui.theme import Theme
from gui.translation import tip, whole

if TYPE_CHECKING:
    from engine.outline import Outline, Section

INDENT = "\u2002 "
DEEPEST_INDENT = 2


class SectionRows(Rows):
    def __init__(self, theme: Theme) -> None:
        super().__init__(("", ""), wide=0)
        self._theme = theme
        self.sections: list[tuple[int, Section]] = []
        self.counts: list[int] = []
        self.top_level = 0

    def cell(self, row: int, column: int, role: int) -> Any:
        number, section = self.sections[row]
        if role == Role.TEXT:
            depth = min(max(section.level - self.top_level, 0), DEEPEST_INDENT)
            return whole(self.counts[number]) if column else INDENT * depth + section.heading
        if role == Role.INK and (column or not self.counts[number]):
            return QColor(self._theme.colours.quiet)
        return tip(section.heading) if role == Role.TIP else None


class OutlinePanel(Panel):
    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__(state, state.summary_changed, state.documents_changed)
        self._shown: tuple[Outline | None, int] = (None, 0)
        self.rows = SectionRows(theme)
        self.table = Table(self.rows, self.tr("Outline"))
        self.table.horizontalHeader().hide()
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.chosen.connect(
            lambda row: state.sentences.go_to(self.rows.sections[row][1].sentences[0])
        )
        title = column(label(self.tr("Outline"), "strong"), margins=(4, 4, 0, 2))
        self.setLayout(column(title, self.table, margins=(8, 6, 2, 0)))
        self.setMinimumWidth(140)

    def refresh(self) -> None:
        summary, result = self.state.summary, self.state.result
        outline = result.outline if result and summary else None
        before = self.rows.counts
        self.rows.counts = outline.counts(summary.picks).tolist() if outline and summary else []
        if (outline, self.state.shown) != self._shown:
            self._shown = (outline, self.state.shown)
            sections = enumerate(outline.sections if outline else ())
            self.rows.sections = [pair for pair in sections if pair[1].document == self.state.shown]
            levels = (section.level for _, section in self.rows.sections if section.level)
            self.rows.top_level = min(levels, default=0)
            scrolled = self.table.verticalScrollBar().value()
            self.rows.reset(len(self.rows.sections))
            self.table.verticalScrollBar().setValue(scrolled)
        else:
            numbers, counts = self.rows.sections, self.rows.counts
            self.table.repaint_rows(lambda row: before[numbers[row][0]] != counts[numbers[row][0]])
        widest = whole(summary.total_sentences if summary else 0)
        self.table.setColumnWidth(1, self.fontMetrics().horizontalAdvance(widest) + 16)

    def _show_menu(self, point: QPoint) -> None:
        row = self.table.rowAt(point.y())
        if row >= 0:
            section = self.rows.sections[row][1]
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            only = self.tr("Summarize only this section")
            menu.addAction(
                only, lambda: self.state.sentences.limit_to_section(section.sentences[0])
            )
            menu.popup(self.table.viewport().mapToGlobal(point))
