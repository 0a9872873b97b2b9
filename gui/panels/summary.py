"""The summary itself. A click on a sentence goes to its source."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QPoint, QTimer, Signal
from PySide6.QtGui import QTextCursor

from gui.commands import Commands
from gui.controls.parts import column, frame, label, row, tool
from gui.panels.focus import FocusPanel
from gui.panels.panel import Panel
from gui.panels.summary_text import SummaryText
from gui.panels.summary_view import SummaryView
from gui.state import State
from gui.theme import Theme
from gui.translation import say, tip

FIRST_SCREEN = 14  # sentences
BATCH = 60
AFTER_HIGHLIGHTS_MS = 40
SETTLING_MS = 120
BETWEEN_BATCHES_MS = 4
NOTES_SHOWN, NOTES_IN_TIP = 3, 30


class SummaryPanel(Panel):
    """A book's summary is long: the highlights come first, then a screen of it, then the rest."""

    menu_requested = Signal(QPoint)

    def __init__(self, state: State, theme: Theme, commands: Commands) -> None:
        super().__init__(state, state.summary_changed, theme.changed)
        self._theme, self._bullets = theme, state.view.bullets
        self._writing: Iterator[None] = iter(())
        self._soon = QTimer(self, singleShot=True, interval=AFTER_HIGHLIGHTS_MS)
        self._soon.timeout.connect(self._begin)
        self._more = QTimer(self, singleShot=True)
        self._more.timeout.connect(self._write_more)
        self.notes = label()
        self._note_box = frame(column(self.notes, margins=(14, 8, 14, 8)), "note")
        self._draft = SummaryText(self, theme.colours, self._bullets)
        self.text = SummaryView(self._draft, state.view.zoom)
        self.text.setAccessibleName(self.tr("Summary"))
        self.text.setPlaceholderText(self.tr("The summary will appear here."))
        self.text.customContextMenuRequested.connect(self._show_menu)
        self.text.chosen.connect(self._go)
        self.focus = FocusPanel(state)
        layouts = row(*(tool(one) for one in commands.view.layouts), None, margins=(12, 8, 12, 4))
        self.setLayout(column(self._note_box, layouts, self.text, self.focus, spacing=0))
        state.view_changed.connect(self._follow_view)
        state.documents_changed.connect(self._follow_documents)

    @property
    def busy(self) -> bool:
        return self._soon.isActive() or self._more.isActive()

    def refresh(self) -> None:
        self._more.stop()
        if not self._soon.isActive():
            self._soon.start()

    def release(self) -> None:
        self._writing = iter(())

    def _follow_view(self) -> None:
        self.text.zoom_to(self.state.view.zoom)
        if self._bullets != self.state.view.bullets:
            self._bullets = self.state.view.bullets
            self.invalidate()

    def _follow_documents(self) -> None:
        """Going to another of the documents that are summarized together keeps the place."""
        if self.state.summary is None:
            self.text.verticalScrollBar().setValue(0)

    def _begin(self) -> None:
        summary = self.state.summary
        self._show_notes()
        if self._draft is not self.text.text:
            self._draft.deleteLater()
        self._draft = SummaryText(self, self._theme.colours, self._bullets)
        self._writing = self._draft.write(summary) if summary else iter(())
        self._write(FIRST_SCREEN, SETTLING_MS)

    def _show_notes(self) -> None:
        """Many files may each bring one, and they must leave the summary its room."""
        summary, failure = self.state.summary, self.state.failure
        notes = summary.notes if summary else (failure.headline, failure.advice) if failure else ()
        told, are_many = list(map(say, notes[:NOTES_IN_TIP])), len(notes) > NOTES_SHOWN
        self.notes.setText("\n".join(told[:NOTES_SHOWN]) + " …" * are_many)
        self.notes.setToolTip("".join(map(tip, told)) * are_many)
        self._note_box.setVisible(bool(notes))

    def _write_more(self) -> None:
        if self.isVisible():
            self._write(BATCH, BETWEEN_BATCHES_MS)
        else:
            self.invalidate()

    def _write(self, sentences: int, pause: int) -> None:
        """The old text stays up until the new one reaches the place that the reader is at."""
        cursor = QTextCursor(self._draft)
        cursor.beginEditBlock()
        finished = sum(1 for _ in islice(self._writing, sentences)) < sentences
        cursor.endEditBlock()
        self._more.stop() if finished else self._more.start(pause)
        if self._draft is not self.text.text and (finished or self.text.can_show(self._draft)):
            self.text.replace_text(self._draft)

    def _go(self, sentence: int) -> None:
        """An old text's sentences may have other numbers by now."""
        if self._draft is self.text.text and not self._soon.isActive():
            self.state.sentences.go_to(sentence)

    def _show_menu(self, point: QPoint) -> None:
        self.text.choose_at(self.text.cursorForPosition(point))
        self.menu_requested.emit(self.text.viewport().mapToGlobal(point))
