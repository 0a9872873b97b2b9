"""A document: its blocks of text, what kind each is, where it came from, and the reader's marks.

Each block is one line of the text that the editor shows. Origins and marks count from the start of
their own block, so an edit rebuilds only the blocks that it touches and shares all the others.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from engine.messages import Message

Span = tuple[int, int]
Box = tuple[float, float, float, float]


class Kind(StrEnum):
    BODY = "body"
    TITLE = "title"
    HEADING = "heading"
    CAPTION = "caption"
    FOOTNOTE = "footnote"
    REFERENCE = "reference"
    FURNITURE = "furniture"
    CODE = "code"
    TABLE = "table"


HEADINGS = (Kind.TITLE, Kind.HEADING)


class Origin(NamedTuple):
    """Characters `start` to `end` of a block stand, one for one, from `offset` on in `part`.

    In a PDF the part is a page, from 0, and the box is (left, bottom, right, top) in its own space.
    """

    start: int
    end: int
    part: int
    offset: int
    box: Box | None = None


def shifted(origins: Iterable[Origin], by: int) -> list[Origin]:
    """The origins of a text that now stands `by` characters further on in its block."""
    return [Origin(start + by, end + by, part, at, box) for start, end, part, at, box in origins]


class Mark(NamedTuple):
    """The reader keeps or drops whichever sentence holds the character at `position`."""

    position: int
    keep: bool


class Block(NamedTuple):
    """A paragraph, heading, list item or table row, without line breaks.

    `level` is a heading's depth, from 1. A block that `continues` carries on the paragraph of the
    last block of its kind, past a page header or footnote, and a sentence may run across the gap.
    """

    text: str
    kind: Kind = Kind.BODY
    level: int = 0
    continues: bool = False
    origins: tuple[Origin, ...] = ()
    marks: tuple[Mark, ...] = ()

    def cut(self, start: int, end: int) -> Block:
        """The part from `start` to `end`, with its origins and marks."""
        origins = [
            Origin(
                max(a, start) - start, min(b, end) - start, part, offset + max(0, start - a), box
            )
            for a, b, part, offset, box in self.origins
            if max(a, start) < min(b, end)
        ]
        marks = [Mark(at - start, keep) for at, keep in self.marks if start <= at < end]
        text = self.text[start:end]
        return Block(text, self.kind, self.level, self.continues, tuple(origins), tuple(marks))

    def joined(self, other: Block) -> Block:
        """This block with another's text, origins and marks on its end."""
        shift = len(self.text)
        marks = (Mark(at + shift, keep) for at, keep in other.marks)
        return self._replace(
            text=self.text + other.text,
            origins=(*self.origins, *shifted(other.origins, shift)),
            marks=(*self.marks, *marks),
        )


@dataclass(frozen=True)
class Document:
    """`source` is the path as given, and `digest` the SHA-256 of that file; typed text has neither.

    `format` is the id of the reader, and `notes` are its remarks, such as pages it could not read.
    """

    blocks: tuple[Block, ...] = (Block(""),)
    source: str = ""
    format: str = "text"
    digest: str = ""
    notes: tuple[Message, ...] = ()

    @cached_property
    def text(self) -> str:
        return "\n".join([block.text for block in self.blocks])

    @cached_property
    def starts(self) -> list[int]:
        """Where each block starts in `text`, and last where one more would."""
        return _starts(self.blocks, 0)

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        """All the marks, with positions in `text`."""
        return tuple(
            Mark(self.starts[index] + at, keep)
            for index, block in enumerate(self.blocks)
            if block.marks
            for at, keep in block.marks
        )

    def start_of_body(self) -> int:
        """Where the first body text is, or 0 if there is none."""
        starts = zip(self.blocks, self.starts, strict=False)
        return next((start for block, start in starts if block.kind is Kind.BODY and block.text), 0)

    def locate(self, position: int) -> tuple[int, int]:
        """The index of the block that holds a position in `text`, and the position within it."""
        index = bisect_right(self.starts, position, hi=len(self.blocks)) - 1
        return index, position - self.starts[index]

    def origins(self, span: Span) -> Iterator[Origin]:
        """The stretches of the source under a span that lies in one block, uncut."""
        index, start = self.locate(span[0])
        end = start + span[1] - span[0]
        return (o for o in self.blocks[index].origins if o.start < end and start < o.end)

    def page(self, span: Span) -> int | None:
        """The number of the PDF page on which a span starts, from 1."""
        origin = next(self.origins(span), None) if self.format == "pdf" else None
        return origin.part + 1 if origin else None

    def excerpt(self, span: Span) -> list[Block]:
        (first, start), (last, end) = map(self.locate, span)
        blocks = list(self.blocks[first : last + 1])
        blocks[-1] = blocks[-1].cut(0, end)
        blocks[0] = blocks[0].cut(start, len(blocks[0].text))
        return blocks

    def edited(self, position: int, removed: int, added: str | Sequence[Block]) -> Document:
        """Replace `removed` characters with typed text, or pasted blocks that know their kinds.

        Typed text takes its block's kind, except that a new line after a heading is body text.
        What is pasted into a line with text on it takes that text's kind.
        """
        first, start = self.locate(position)
        last, end = self.locate(position + removed)
        head = self.blocks[first].cut(0, start)
        tail = self.blocks[last].cut(end, len(self.blocks[last].text))
        new = (
            _typed(added, head, tail, first < last)
            if isinstance(added, str)
            else _pasted(added, tail)
        )
        if head.text:
            new[0] = head.joined(new[0])
        new[-1] = new[-1].joined(tail)
        starts = _starts(new, self.starts[first])
        shift = starts[-1] - self.starts[last + 1]
        return self._with(
            self.blocks[:first] + tuple(new) + self.blocks[last + 1 :],
            self.starts[:first] + starts + [start + shift for start in self.starts[last + 2 :]],
        )

    def marked(self, spans: Sequence[Span], keep: bool | None) -> Document:
        """Keep or drop the sentences with these spans, or with None leave them to the ranking."""
        blocks = list(self.blocks)
        for index, start, end in (piece for span in spans for piece in self._pieces(span)):
            marks = [mark for mark in blocks[index].marks if not start <= mark.position < end]
            if keep is not None:
                marks.append(Mark((start + end) // 2, keep))
            blocks[index] = blocks[index]._replace(marks=tuple(sorted(marks)))
        return self._with(tuple(blocks), self.starts)

    def _pieces(self, span: Span) -> Iterator[tuple[int, int, int]]:
        """A span's part of each block: since it was found, a line break may have been typed."""
        first, last = (self.locate(position)[0] for position in span)
        for index in range(first, last + 1):
            start, end = (position - self.starts[index] for position in span)
            start, end = max(start, 0), min(end, len(self.blocks[index].text))
            if start < end:
                yield index, start, end

    def unmarked(self) -> Document:
        blocks = (block._replace(marks=()) if block.marks else block for block in self.blocks)
        return self._with(tuple(blocks), self.starts)

    def _with(self, blocks: tuple[Block, ...], starts: list[int]) -> Document:
        """The starts are handed on, since counting them afresh would be most of a keystroke."""
        document = replace(self, blocks=blocks)
        vars(document)["starts"] = starts
        return document


def _starts(blocks: Sequence[Block], first: int) -> list[int]:
    return list(accumulate([len(block.text) + 1 for block in blocks], initial=first))


def _typed(text: str, head: Block, tail: Block, across_blocks: bool) -> list[Block]:
    """Typed lines as blocks, each of the kind of the text that it will stand beside."""
    lines = text.split("\n")
    beside = head if head.text or not across_blocks else tail if tail.text else Block("")
    fresh = Block("") if beside.kind in HEADINGS else Block("", beside.kind)
    blocks = [fresh._replace(text=line) for line in lines]
    blocks[0] = Block(lines[0], beside.kind, beside.level, beside.continues)
    if len(lines) > 1 and tail.text:
        blocks[-1] = Block(lines[-1], tail.kind, tail.level, tail.continues and not head.text)
        if not head.text:
            blocks[0] = fresh._replace(text=lines[0])
    return blocks


def _pasted(blocks: Sequence[Block], tail: Block) -> list[Block]:
    *earlier, last = blocks or [Block("")]
    if tail.text:
        continues = tail.continues and not earlier
        last = last._replace(kind=tail.kind, level=tail.level, continues=continues)
    return [*earlier, last]
