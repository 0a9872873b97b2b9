"""What the layout steps work on. Lengths are in points, as the page is read: y runs down."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from engine.document import Box, Kind, Origin

ASCENT, DESCENT = 0.8, 0.22  # in ems


class Style(NamedTuple):
    size: float
    font: str = ""
    bold: bool = False
    fixed_width: bool = False


@dataclass(slots=True)
class Line:
    """A line of text or a piece of one. A tab stands for a wide gap, as between table cells.

    `edge` is how far right the line could have run, and `stack` numbers the run of lines, one
    under another, that it belongs to; both are known once the page is in reading order.
    """

    text: str
    origins: list[Origin]
    left: float
    right: float
    baseline: float
    style: Style
    edge: float = 0.0
    stack: int = 0

    @property
    def top(self) -> float:
        return self.baseline - ASCENT * self.style.size

    @property
    def bottom(self) -> float:
        return self.baseline + DESCENT * self.style.size


@dataclass(slots=True)
class Page:
    """`lines` are in the order of drawing. `furniture` is what stands outside the flow of text."""

    number: int
    bounds: Box
    lines: list[Line]
    furniture: list[Line] = field(default_factory=list)

    def depth(self, y: float) -> float:
        """How far down the page something is, from 0 to 1."""
        return (y - self.bounds[1]) / max(1.0, self.bounds[3] - self.bounds[1])


@dataclass(eq=False)
class Paragraph:
    """Lines of one column of one page. It `follows` the paragraph that it carries on, if any."""

    lines: list[Line]
    page: Page
    kind: Kind = Kind.BODY
    level: int = 0
    follows: Paragraph | None = None

    @cached_property
    def text(self) -> str:
        return " ".join([line.text for line in self.lines])

    @cached_property
    def words(self) -> int:
        """Scripts without spaces count a word for every few characters."""
        return max(len(self.text.split()), len(self.text.encode()) // 16)

    @cached_property
    def style(self) -> Style:
        return commonest_style(self.lines)

    @cached_property
    def left(self) -> float:
        return min([line.left for line in self.lines])

    @cached_property
    def right(self) -> float:
        return max([line.right for line in self.lines])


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
    return abs(size - other) <= tolerance * max(size, other)


def shifted(origins: Iterable[Origin], by: int) -> list[Origin]:
    return [Origin(start + by, end + by, part, at, box) for start, end, part, at, box in origins]
