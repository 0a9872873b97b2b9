"""A page's own text, as pieces of lines: each in one place, with no wide gap inside."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.document import Box
from engine.readers.pdf.geometry import upright
from engine.readers.pdf.glyphs import SLANTED, Glyphs
from engine.readers.pdf.lines import ASCENT, DESCENT, Line, Page, Style
from engine.readers.pdf.spelling import spelled

GAP = 0.8  # ems; no gutter is narrower
SPARSE = 0.56  # ems a character; a line that is longer than this may hide a gap
RUN = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?(?: ?\ufffe)?")
WORD = re.compile(r"\S+")
LETTER = re.compile(r"\w")
NUMBERS = re.compile(r"(?<![\d.,]\d)(?<!\d)\d{1,3}(?:[,–−-]\d{1,3}){0,9}(?!\d)")
RAISED = str.maketrans("0123456789–−-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻")


def read_page(glyphs: Glyphs, number: int, bounds: Box) -> Page:
    """Text that runs another way than most of the page, such as a margin stamp, is furniture."""
    left, bottom, right, top = bounds
    by_turns: dict[int, list[Line]] = {}
    for run in RUN.finditer(glyphs.text):
        x, y = glyphs.origin(run.start())
        if left - 5 <= x <= right and bottom <= y <= top:
            style, turns = glyphs.style(run.start())
            pieces = by_turns.setdefault(turns, [])
            pieces += _pieces(glyphs, number, *run.span(), style, 0 if turns == SLANTED else turns)
    letters = Counter({t: sum([len(p.text) for p in pieces]) for t, pieces in by_turns.items()})
    turns = max(letters.keys() - {SLANTED}, key=letters.__getitem__, default=0)
    lines = by_turns.pop(turns, [])
    return Page(number, upright(bounds, turns), lines, sum(by_turns.values(), []))


def _pieces(
    glyphs: Glyphs, page: int, start: int, end: int, style: Style, turns: int
) -> Iterator[Line]:
    ink = glyphs.ink(start, end, turns)
    mixed = len(ink) > 1
    left, top, right, bottom = _around(ink) if mixed else ink[0]
    style = _believable(style, bottom - top, (right - left) / (end - start))
    size = style.size
    stretches = [(start, end, left, right)]
    if (
        right - left > SPARSE * size * (end - start)
        or bottom - top > 1.8 * size
        or (mixed and any(b[0] - a[2] > GAP * size for a, b in pairwise(ink)))
    ):
        stretches = _between_gaps(glyphs, start, end, size, turns)
    for first, last, left, right in stretches:
        own, sample = _usual_style(glyphs, first, last) if mixed else (style, first)
        if mixed:
            own = _believable(own, bottom - top, (right - left) / (last - first))
        baseline = _baseline(glyphs, sample, turns)
        drawn = glyphs.text[first:last]
        if mixed:
            drawn = _with_raised_numbers(glyphs, first, drawn, baseline - 0.2 * own.size, turns)
        box = (left, baseline - ASCENT * own.size, right, baseline + DESCENT * own.size)
        text, origins = spelled(drawn, page, first, upright(box, turns))
        if text:
            yield Line(text, origins, left, right, baseline, own)


def _around(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _believable(style: Style, height: float, advance: float) -> Style:
    """Bitmap fonts state no useful size, so theirs is told from how tall their letters are."""
    if min(height, advance) > 2 * style.size or height < 0.05 * style.size < advance * 0.2:
        return style._replace(
            size=max(1.0, round(max(height / 0.9, min(2 * advance, 1.5 * height))))
        )
    return style


def _between_gaps(
    glyphs: Glyphs, start: int, end: int, size: float, turns: int
) -> list[tuple[int, int, float, float]]:
    """The stretches of words that stand close together, each with its left and right."""
    stretches: list[tuple[int, int, float, float]] = []
    level = 0.0
    for word in WORD.finditer(glyphs.text, start, end):
        first, last = word.span()
        opening, closing = glyphs.box(first, turns), glyphs.box(last - 1, turns)
        left, right = min(opening[0], closing[0]), max(opening[2], closing[2])
        if stretches and opening[1] < level < opening[3]:
            begun, _, before_left, before_right = stretches[-1]
            if max(left - before_right, before_left - right) < GAP * size:
                stretches.pop()
                first, left, right = begun, min(left, before_left), max(right, before_right)
        stretches.append((first, last, left, right))
        level = (closing[1] + closing[3]) / 2
    return stretches


def _usual_style(glyphs: Glyphs, start: int, end: int) -> tuple[Style, int]:
    """Judged by three letters. A bold or fixed-width word does not make its whole line so."""
    samples = []
    for position in (start, (start + end) // 2, max(start, end - 4)):
        letter = LETTER.search(glyphs.text, position, end)
        index = letter.start() if letter else start
        samples.append((glyphs.style(index)[0], index))
    samples.sort()
    style, index = samples[1]
    if style.bold or style.fixed_width:
        plain = min(samples, key=lambda sample: sample[0][2:])[0]
        style = plain._replace(size=style.size)
    return style, index


def _baseline(glyphs: Glyphs, index: int, turns: int) -> float:
    x, y = glyphs.origin(index)
    return upright((x, y, x, y), turns)[1]


def _with_raised_numbers(glyphs: Glyphs, offset: int, drawn: str, level: float, turns: int) -> str:
    """A footnote mark stays apart from the words and numbers beside it if it stays raised."""

    def written(number: re.Match[str]) -> str:
        raised = _baseline(glyphs, offset + number.start(), turns) < level
        return number[0].translate(RAISED) if raised else number[0]

    return NUMBERS.sub(written, drawn)
