"""The summary as text under its headings, with each sentence a link to its place."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor

from engine.messages import Message
from engine.progress import Progress
from gui.theme import Colours, reading_font
from gui.translation import document_names, say

if TYPE_CHECKING:
    from engine.selection import Summary

PIXELS = 14
BULLET_INDENT = 16
LONGEST_PARAGRAPH = 2000  # characters; Qt lays a whole one out again for each sentence added


class SummaryText:
    def __init__(self, cursor: QTextCursor, colours: Colours, zoom: int, bullets: bool) -> None:
        self._cursor, self._bullets = cursor, bullets
        self._em = PIXELS * zoom / 100
        self._body = self._characters(1, colours.text)
        self._heading = self._characters(1, colours.text, bold=True)
        self._source = self._characters(0.95, colours.accent, bold=True)
        self._quiet = self._characters(0.85, colours.quiet)

    def write(self, summary: Summary) -> Iterator[None]:
        """It pauses after each sentence, so that a long summary can be written bit by bit."""
        from engine.writers.outline import Heading, Part, Passage, outline

        analysis = summary.analysis
        names = document_names(analysis.documents)
        for entry in outline(summary, Progress()):
            match entry:
                case Part(document) if len(names) > 1:
                    self._begin(above=1.4, below=0.2)
                    self._cursor.insertText(names[document], self._source)
                case Heading(sentence, _, text):
                    self._begin(above=0.9, below=0.25)
                    self._link(text, sentence, self._heading)
                case Passage(sentences, page, speaker):
                    for sentence in sentences:
                        self._open(sentence == sentences[0])
                        if speaker and (self._bullets or sentence == sentences[0]):
                            self._link(f"{speaker}: ", sentence, self._quiet)
                        text = analysis.text_of(sentence)
                        self._link(text.removeprefix("• " * self._bullets), sentence, self._body)
                        if page and (self._bullets or sentence == sentences[-1]):
                            citation = say(Message("(p. {page})", page=page)).replace(" ", "\u00a0")
                            self._link(f" {citation}", sentence, self._quiet)
                        yield

    def _open(self, first_of_paragraph: bool) -> None:
        if self._bullets:
            self._begin(below=0.5, hanging=BULLET_INDENT)
            self._cursor.insertText("•\t", self._body)
        elif first_of_paragraph or self._cursor.positionInBlock() > LONGEST_PARAGRAPH:
            self._begin(below=0.7)
        else:
            self._cursor.insertText(" ", self._body)

    def _begin(self, above: float = 0, below: float = 0, hanging: int = 0) -> None:
        paragraph = QTextBlockFormat()
        paragraph.setTopMargin(above * self._em)
        paragraph.setBottomMargin(below * self._em)
        paragraph.setLineHeight(
            1.5 * self._em, QTextBlockFormat.LineHeightTypes.MinimumHeight.value
        )
        paragraph.setLeftMargin(hanging)
        paragraph.setTextIndent(-hanging)
        if self._cursor.position():
            self._cursor.insertBlock(paragraph)
        else:
            self._cursor.setBlockFormat(paragraph)

    def _link(self, text: str, sentence: int, look: QTextCharFormat) -> None:
        link = QTextCharFormat(look)
        link.setAnchor(True)
        link.setAnchorHref(str(sentence))
        self._cursor.insertText(text, link)

    def _characters(self, size: float, colour: str, bold: bool = False) -> QTextCharFormat:
        font = reading_font(size * self._em)
        font.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
        characters = QTextCharFormat()
        characters.setFont(font)
        characters.setForeground(QColor(colour))
        return characters
