"""The summary on the screen. It keeps the reader's sentence in place when the text is replaced."""

from bisect import bisect, bisect_left

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTextCursor

from gui.panels.summary_text import SummaryText
from gui.text.column import ReadingColumn

PIXELS = 14
SCREENFUL = 4000  # characters


class SummaryView(ReadingColumn):
    """A sentence is `chosen` by a click, or by Enter at the cursor."""

    chosen = Signal(int)

    def __init__(self, text: SummaryText, zoom: int) -> None:
        super().__init__(PIXELS, zoom)
        self.text = text
        self.show_text(text.flow)
        self.setProperty("role", "clear")
        self.setTabChangesFocus(True)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def can_show(self, draft: SummaryText) -> bool:
        """Whether a text that is still being written has got past the reader's place."""
        if (top := self._top_entry()) is None:
            return True
        at = bisect_left(draft.sentences, self.text.sentences[top])
        return at < len(draft.starts) and draft.characterCount() > draft.starts[at] + SCREENFUL

    def replace_text(self, text: SummaryText) -> None:
        old, top, cursor = self.text, self._top_entry(), self._entry_at(self.textCursor())
        height = 0 if top is None else self.height_in_view(old.starts[top])
        self.text = text
        self.show_text(text.flow)
        if top is not None and text.starts:
            if cursor is not None:
                self.setTextCursor(self._cursor_at(self._start_of(old.sentences[cursor])))
            self.scroll_to(self._start_of(old.sentences[top]), height)
        old.deleteLater()

    def choose_at(self, cursor: QTextCursor) -> None:
        if (entry := self._entry_at(cursor)) is not None:
            self.chosen.emit(self.text.sentences[entry])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.choose_at(self.textCursor())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.choose_at(self.textCursor())
        else:
            super().keyPressEvent(event)

    def _start_of(self, sentence: int) -> int:
        """Or of the next, if it is no longer in the summary."""
        sentences = self.text.sentences
        return self.text.starts[min(bisect_left(sentences, sentence), len(sentences) - 1)]

    def _entry_at(self, cursor: QTextCursor) -> int | None:
        """A file's name leads to the sentence below it."""
        starts = self.text.starts
        entry = bisect(starts, cursor.position()) - 1
        entry += entry < 0 or starts[entry] < cursor.block().position()
        return entry if entry < len(starts) else None

    def _top_entry(self) -> int | None:
        """None at the very top, where the reader stays whatever is added."""
        if not (self.verticalScrollBar().value() and self.text.starts):
            return None
        return max(0, bisect(self.text.starts, self.lines_in_view()[0]) - 1)
