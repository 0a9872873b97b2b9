"""The summary itself. A click on a sentence goes to its source."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QPoint, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from gui.commands import Commands
from gui.controls.parts import column, frame, label, reserve_scroll_bar, row, tool
from gui.panels.focus import FocusPanel
from gui.panels.panel import Panel
from gui.panels.summary_text import BULLET_INDENT, SummaryText
from gui.state import State
from gui.theme import Theme
from gui.translation import say

FIRST_SCREEN = 14  # sentences
BATCH = 20
AFTER_HIGHLIGHTS_MS = 40
SETTLING_MS = 120
BETWEEN_BATCHES_MS = 4


class SummaryPanel(Panel):
    """A book's summary is long: the highlights come first, then a screen of it, then the rest."""

    menu_requested = Signal(QPoint)

    def __init__(self, state: State, theme: Theme, commands: Commands) -> None:
        super().__init__(state, state.summary_changed, state.view_changed, theme.changed)
        self._theme = theme
        self._writing: Iterator[None] = iter(())
        self._scrolled = 0
        self._soon = QTimer(self, singleShot=True, interval=AFTER_HIGHLIGHTS_MS)
        self._soon.timeout.connect(self._begin)
        self._more = QTimer(self, singleShot=True)
        self._more.timeout.connect(self._write_more)
        self.notes = label()
        self._note_box = frame(column(self.notes, margins=(14, 8, 14, 8)), "note")
        self.text = QTextBrowser(openLinks=False)
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName(self.tr("Summary"))
        self.text.setPlaceholderText(self.tr("The summary will appear here."))
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        reserve_scroll_bar(self.text)
        self.text.customContextMenuRequested.connect(self._show_menu)
        self.text.anchorClicked.connect(self._go)
        self._draft = self._blank()
        self.text.setDocument(self._draft)
        self.focus = FocusPanel(state)
        layouts = row(*(tool(one) for one in commands.view.layouts), None, margins=(12, 8, 12, 0))
        self.setLayout(column(self._note_box, layouts, self.text, self.focus, spacing=0))
        state.documents_changed.connect(lambda: self.text.verticalScrollBar().setValue(0))

    @property
    def busy(self) -> bool:
        return self._soon.isActive() or self._more.isActive()

    def refresh(self) -> None:
        self._more.stop()
        if not self._soon.isActive():
            self._soon.start()

    def _begin(self) -> None:
        summary, view = self.state.summary, self.state.view
        failure = self.state.failure
        notes = summary.notes if summary else (failure.headline, failure.advice) if failure else ()
        self.notes.setText("\n".join(map(say, notes)))
        self._note_box.setVisible(bool(self.notes.text()))
        if self._draft is not self.text.document():
            self._draft.deleteLater()
        self._draft = self._blank()
        text = SummaryText(QTextCursor(self._draft), self._theme.colours, view.zoom, view.bullets)
        self._writing = text.write(summary) if summary else iter(())
        self._scrolled = self.text.verticalScrollBar().value() if summary else 0
        self._write(FIRST_SCREEN, SETTLING_MS)

    def release(self) -> None:
        self._writing = iter(())

    def _blank(self) -> QTextDocument:
        document = QTextDocument(self, undoRedoEnabled=False, documentMargin=14)
        option = document.defaultTextOption()
        option.setTabStopDistance(BULLET_INDENT)
        document.setDefaultTextOption(option)
        return document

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
        shown, bar = self.text.document(), self.text.verticalScrollBar()
        if self._draft is shown:
            return
        read = self.text.cursorForPosition(self.text.viewport().rect().bottomRight()).position()
        if finished or not self._scrolled or self._draft.characterCount() > read:
            self.text.setDocument(self._draft)
            shown.deleteLater()
            bar.setMaximum(max(bar.maximum(), self._scrolled))
            bar.setValue(self._scrolled)

    def _go(self, link: QUrl) -> None:
        if self._draft is self.text.document() and not self._soon.isActive():
            self.state.sentences.go_to(int(link.toString()))

    def _show_menu(self, point: QPoint) -> None:
        if link := self.text.anchorAt(point):
            self._go(QUrl(link))
        self.menu_requested.emit(self.text.viewport().mapToGlobal(point))
