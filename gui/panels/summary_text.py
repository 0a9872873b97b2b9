"""The summary as text under its headings."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextDocument

from engine.messages import Message
from engine.progress import Progress
from gui.text.flow import Flow
from gui.text.typography import BODY, SMALL_PRINT, Setting, character_format, paragraph_format
from gui.theme import Colours
from gui.translation import document_names, say

if TYPE_CHECKING:
    from engine.selection import Summary
    from engine.writers.outline import Passage

MARGIN = 14
LONGEST_PARAGRAPH = 2000  # characters; a whole one is laid out again for each sentence added
PARAGRAPH = BODY._replace(leading=1.5, above=0, below=0.7)
BULLET = PARAGRAPH._replace(below=0.5, hanging=1.1)
HEADING = PARAGRAPH._replace(above=0.2, below=0.25)
SOURCE = PARAGRAPH._replace(above=0.7, below=0.2)


class SummaryText(QTextDocument):
    """`starts` are Qt's positions of the `sentences` written so far, headings included."""

    def __init__(self, parent: QObject, colours: Colours, bullets: bool) -> None:
        super().__init__(parent, undoRedoEnabled=False, documentMargin=MARGIN)
        self.flow = Flow(self)
        self.sentences: list[int] = []
        self.starts: list[int] = []
        self._cursor, self._bullets = QTextCursor(self), bullets
        self._body = character_format(BODY)
        self._heading = character_format(BODY, bold=True)
        self._source = _inked(self._heading, colours.accent)
        self._quiet = _inked(character_format(SMALL_PRINT), colours.quiet)

    def write(self, summary: Summary) -> Iterator[None]:
        """It pauses after each sentence, so that a long summary can be written bit by bit."""
        from engine.writers.outline import Heading, Part, Passage, outline

        names = document_names(summary.analysis.documents)
        for entry in outline(summary, Progress()):
            match entry:
                case Part(document) if len(names) > 1:
                    self._begin(SOURCE)
                    self._cursor.insertText(names[document], self._source)
                case Heading(sentence, _, text):
                    self._begin(HEADING)
                    self._note(sentence)
                    self._cursor.insertText(text, self._heading)
                case Passage():
                    for sentence in entry.sentences:
                        self._write_sentence(entry, sentence, summary.analysis.text_of(sentence))
                        yield

    def _write_sentence(self, passage: Passage, sentence: int, text: str) -> None:
        insert = self._cursor.insertText
        is_first = self._bullets or sentence == passage.sentences[0]
        if is_first or self._cursor.positionInBlock() > LONGEST_PARAGRAPH:
            self._begin(BULLET if self._bullets else PARAGRAPH)
        else:
            insert(" ", self._body)
        self._note(sentence)
        if self._bullets:
            insert("•\t", self._body)
        if passage.speaker and is_first:
            insert(f"{passage.speaker}: ", self._quiet)
        insert(text.removeprefix("• " * self._bullets), self._body)
        if passage.page and (self._bullets or sentence == passage.sentences[-1]):
            citation = say(Message("(p. {page})", page=passage.page))
            insert(" " + citation.replace(" ", "\u00a0"), self._quiet)

    def _begin(self, setting: Setting) -> None:
        if self._cursor.position():
            self._cursor.insertBlock(paragraph_format(setting))
        else:
            self._cursor.setBlockFormat(paragraph_format(setting))

    def _note(self, sentence: int) -> None:
        self.sentences.append(sentence)
        self.starts.append(self._cursor.position())


def _inked(characters: QTextCharFormat, colour: str) -> QTextCharFormat:
    inked = QTextCharFormat(characters)
    inked.setForeground(QColor(colour))
    return inked
