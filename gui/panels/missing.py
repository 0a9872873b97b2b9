"""What the summary leaves out, with each thing one click from being added."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from engine.progress import Progress
from gui.controls.parts import column, label
from gui.panels.panel import WorkingPanel
from gui.state import State
from gui.theme import Theme
from gui.translation import tip

if TYPE_CHECKING:
    from engine.measures.missing import Missing
    from engine.selection import Summary

SENTENCE = Qt.ItemDataRole.UserRole
QUOTED = 120  # characters, more than a line holds


class MissingPanel(WorkingPanel):
    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__(state, theme.changed)
        self._theme = theme
        self.hint = label(role="quiet")
        self.items = QListWidget()
        self.items.setAccessibleName(self.tr("What am I missing"))
        self.items.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.items.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.items.setIconSize(QSize(16, 16))
        self.items.itemClicked.connect(self._add)
        heading = label(self.tr("What am I missing?"), "strong")
        self.setLayout(column(heading, self.hint, self.items, margins=(14, 12, 4, 0)))

    def job(self, summary: Summary) -> Callable[[Progress], Iterator[tuple[Summary, Missing]]]:
        def find(progress: Progress) -> Iterator[tuple[Summary, Missing]]:
            from engine.measures.missing import missing

            yield summary, missing(summary, progress)

        return find

    def take(self, result: tuple[Summary, Missing]) -> None:
        summary, missing = result
        row, scrolled = self.items.currentRow(), self.items.verticalScrollBar().value()
        self.items.clear()
        icon = self._theme.icon("add")
        for title, wording, omissions in (
            (self.tr("Exceptions"), self.tr("A limit on clause {name}"), missing.exceptions),
            (self.tr("Sections with no highlight"), "{name}", missing.sections),
            (self.tr("Dates"), "{name}", missing.dates),
            (self.tr("Amounts"), "{name}", missing.amounts),
            (self.tr("Key phrases"), "{name}", missing.phrases),
        ):
            if omissions:
                self._add_title(title)
            for name, sentence in omissions:
                text = summary.analysis.text_of(sentence)
                line = f"{wording.format(name=name)}  ·  {text[:QUOTED]}"
                item = QListWidgetItem(icon, line, self.items)
                item.setData(SENTENCE, int(sentence))
                item.setToolTip(tip(text))
        self.hint.setText(
            self.tr("These are in the text and not in the summary. Click one to add its sentence.")
            if self.items.count()
            else self.tr("Every section, date, amount and key phrase is in the summary.")
        )
        self.items.setCurrentRow(min(row, self.items.count() - 1))
        self.items.doItemsLayout()
        self.items.verticalScrollBar().setValue(scrolled)

    def clear(self) -> None:
        self.items.clear()
        self.hint.setText(self.tr("Looking…") if self.state.summary else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.items.currentItem():
            self._add(self.items.currentItem())
        else:
            super().keyPressEvent(event)

    def _add_title(self, title: str) -> None:
        item = QListWidgetItem(title, self.items)
        font = item.font()
        font.setBold(True)
        item.setFont(font)

    def _add(self, item: QListWidgetItem) -> None:
        if (sentence := item.data(SENTENCE)) is not None:
            self.state.sentences.mark(sentence, True)
            self.state.sentences.go_to(sentence)
