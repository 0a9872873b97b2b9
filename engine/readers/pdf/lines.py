"""What the layout steps work on. Lengths are in points, as the page is read: y runs down."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from engine.document import Block, Box, Kind, Origin
from engine.readers.pdf.wording import ends_clause

ASCENT, DESCENT = 0.8, 0.22  # in ems
PROSE_WORDS = 8


class Style(NamedTuple):
    size: float
    font: str = ""
    bold: bool = False
    fixed_width: bool = False


@dataclass(slots=True)
class Line:
    """A line of text or a piece of one. A tab stands for a wide gap, as between table cells.

    If it opens with a heading, `run_in` is where the text after that starts.
    `edge` is how far right the line could have run, and `stack` numbers the run of lines, one
    under another, that it belongs to; both are known once the page is in reading order.
    """

    text: str
    origins: list[Origin]
    left: float
    right: float
    baseline: float
    style: Style
    run_in: int = 0
    edge: float = 0.0
    stack: int = 0

    def cut(self, start: int, end: int | None = None) -> Line:
        """Part of the text, with its origins."""
        part = Block(self.text, origins=tuple(self.origins)).cut(start, end or len(self.text))
        return replace(self, text=part.text, origins=list(part.origins))

    @property
    def top(self) -> float:
        return self.baseline - ASCENT * self.style.size


@dataclass(slots=True)
class Page:
    """`lines` are in the order of drawing. `furniture` is what stands outside the flow of text."""

    number: int
    bounds: Box
    lines: list[Line]
    furniture: list[Line] = field(default_factory=list)
    recognised: bool = False

    def depth(self, y: float) -> float:
        """How far down the page something is, from 0 to 1."""
        return (y - self.bounds[1]) / max(1.0, self.bounds[3] - self.bounds[1])


class Paragraph:
    """Lines of one column of one page. It `follows` the paragraph that it carries on, if any."""

    def __init__(self, lines: list[Line], page: Page, kind: Kind = Kind.BODY) -> None:
        self.lines = lines
        self.page = page
        self.kind = kind
        self.level = 0
        self.follows: Paragraph | None = None
        self.text = " ".join([line.text for line in lines])
        # Scripts without spaces count a word for every few characters.
        self.words = max(
            self.text.count(" ") + self.text.count("\t") + 1, len(self.text.encode()) // 16
        )
        self.style = commonest_style(lines)
        self.left = min([line.left for line in lines])
        self.right = max([line.right for line in lines])

    @cached_property
    def reads_as_prose(self) -> bool:
        if self.words < PROSE_WORDS or not (self.words > 4 * PROSE_WORDS or ends_clause(self.text)):
            return False
        words = self.text[:250].split()
        small = sum([word.isalpha() and not word[0].isupper() for word in words])
        return small > 0.35 * len(words) or self.text.isupper() or len(words) < 4

    @property
    def is_prose(self) -> bool:
        """Whether this surely is running text."""
        return self.kind is Kind.BODY and self.reads_as_prose


def with_neighbours(
    paragraphs: list[Paragraph],
) -> Iterator[tuple[Paragraph | None, Paragraph, Paragraph | None]]:
    return zip([None, *paragraphs], paragraphs, [*paragraphs[1:], None], strict=False)


def commonest_style(lines: Iterable[Line]) -> Style:
    letters: dict[Style, int] = {}
    for line in lines:
        letters[line.style] = letters.get(line.style, 0) + len(line.text)
    return max(letters, key=letters.__getitem__, default=Style(10.0))


def body_style(pages: Iterable[Page]) -> Style:
    """The largest size that is common: notes and references can outnumber the text itself."""
    lines = [line for page in pages for line in page.lines]
    lines = [line for line in lines if len(line.text) > 25 and "\t" not in line.text] or lines
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.style.size] += len(line.text)
    most = max(sizes.values(), default=0)
    size = max((size for size, letters in sizes.items() if letters >= 0.6 * most), default=0)
    return commonest_style(line for line in lines if line.style.size == size)


def alike(size: float, other: float, tolerance: float = 0.06) -> bool:
    return size == other or abs(size - other) <= tolerance * max(size, other)
