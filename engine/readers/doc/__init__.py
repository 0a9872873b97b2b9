"""Word 97–2003 files, by the specification [MS-DOC]."""

import re
from collections.abc import Iterator
from functools import cache, partial

from engine.document import Block, Document
from engine.limits import WordCount
from engine.progress import Progress
from engine.readers.doc.file import BinaryFile, Table, number, spans
from engine.readers.doc.lists import lists_of
from engine.readers.doc.properties import Property, Stretches, values
from engine.readers.doc.styles import Styles
from engine.readers.fields import Fields, after_mark
from engine.readers.finishing import back_matter, finished
from engine.readers.numbering import WordLists
from engine.readers.source import Source
from engine.readers.story import Story
from engine.readers.styles import PLAIN, Style

_CELL_END, _ANCHOR, _BREAK = "\x07", "\x08", "\x0c"
_PARAGRAPH_END = re.compile("[\r\x07\x0c]")
_FIELD_MARKS = {"\x13": "begin", "\x14": "separate", "\x15": "end"}
_MARK_OR_TEXT = re.compile("[\x08\x13-\x15]|[^\x08\x13-\x15]+")
# Breaks, hyphens, and the places of pictures, notes and comments.
_CHARACTERS = str.maketrans("\x0b\x0c\x0e\x1e", "\n\n\n-", "\x00\x01\x02\x03\x04\x05\x1f")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f]")


def read(source: Source, progress: Progress) -> Document:
    file = BinaryFile(source)
    reading, stories = _Reading(file, WordCount(source.name), progress), file.stories
    body = reading.blocks(stories.body) + reading.unanchored_boxes()
    notes = reading.blocks(stories.footnotes) + reading.blocks(stories.endnotes)
    margins = reading.blocks(stories.margins) + reading.blocks(stories.margin_boxes)
    return finished(body + back_matter(notes, margins), progress)


class _Reading:
    def __init__(self, file: BinaryFile, count: WordCount, progress: Progress) -> None:
        self._file = file
        self._count = count
        self._progress = progress
        self._runs = Stretches(file, Table.RUN_PAGES, progress)
        self._paragraphs = Stretches(file, Table.PARAGRAPH_PAGES, progress)
        self._styles = Styles(file)
        self._lists = WordLists(lists_of(file).get)
        self._anchors = {at: number(one[:4]) for at, _, one in spans(file.table(Table.ANCHORS), 26)}
        self._boxes = list(_boxes(file))
        self._box_of_shape = {shape: index for index, (shape, _) in enumerate(self._boxes)}
        self._placed: set[int] = set()
        self._values = cache(partial(values, data=file.data))
        self._paragraph_style = cache(lambda own: self._styles.of_paragraph(self._values(own)))
        self._run_style = cache(lambda outer, own: self._styles.of_run(outer, self._values(own)))

    def blocks(self, extent: range) -> list[Block]:
        story = Story(self._count)
        fields: Fields = ()
        start = extent.start
        for mark in self._marks(extent):
            self._progress.step(mark, len(self._file.text))
            properties = self._paragraphs.at(mark)[1]
            style = self._paragraph_style(properties)
            fields = self._add(story, range(start, mark), style, fields)
            self._end(story, mark, self._run_style(style, self._runs.at(mark)[1]), properties)
            start = mark + 1
        self._add(story, range(start, extent.stop), PLAIN, fields)
        return story.finish(PLAIN)

    def unanchored_boxes(self) -> list[Block]:
        """Those in a group of shapes have no anchor of their own."""
        return [block for index in range(len(self._boxes)) for block in self._box(index)]

    def _marks(self, extent: range) -> Iterator[int]:
        """A section's end and a page break are one character, but only one ends a paragraph."""
        for mark in _PARAGRAPH_END.finditer(self._file.text, extent.start, extent.stop):
            if mark[0] != _BREAK or self._paragraphs.at(mark.start())[0] == mark.end():
                yield mark.start()

    def _add(self, story: Story, extent: range, paragraph: Style, fields: Fields) -> Fields:
        at, whole = extent.start, self._file.text
        while at < extent.stop:
            end, properties = self._runs.at(at)
            style = self._run_style(paragraph, properties)
            symbol = self._styles.symbol_in(self._values(properties))
            for part in _MARK_OR_TEXT.finditer(whole, at, min(end, extent.stop)):
                text = part[0]
                if text in _FIELD_MARKS:
                    fields = after_mark(fields, _FIELD_MARKS[text])
                elif text == _ANCHOR:
                    shape = self._anchors.get(part.start(), -1)
                    story.anchor(self._box(self._box_of_shape.get(shape)))
                elif not any(fields):
                    story.add(_shown(text) if symbol is None else symbol * len(text), style)
            at = end
        return fields

    def _end(self, story: Story, mark: int, style: Style, properties: bytes) -> None:
        given = self._values(properties)
        if given.get(Property.ENDS_ROW) or given.get(Property.ENDS_INNER_ROW):
            story.end_row(style.table_depth)
        elif self._file.text[mark] == _CELL_END or given.get(Property.ENDS_INNER_CELL):
            story.end_cell(style, self._lists.label(style))
        elif story.is_ended_by(style):
            story.end_paragraph(style, self._lists.label(style))

    def _box(self, index: int | None) -> list[Block]:
        if index is None or index in self._placed:
            return []
        self._placed.add(index)
        return self.blocks(self._boxes[index][1])


def _boxes(file: BinaryFile) -> Iterator[tuple[int, range]]:
    """The shape and the text of each box. The last entry is always a spare."""
    entries = list(spans(file.table(Table.BOXES), 22))[:-1]
    return ((number(one[14:18]), file.stories.boxes[start:end]) for start, end, one in entries)


def _shown(text: str) -> str:
    return text.translate(_CHARACTERS) if _CONTROL.search(text) else text
