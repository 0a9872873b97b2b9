"""A page's own text, as pieces of lines: each in one place, with no wide gap inside."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from engine.document import Box, Origin, shifted
from engine.readers.pdf import fonts
from engine.readers.pdf.geometry import upright
from engine.readers.pdf.glyphs import SLANTED, Glyphs
from engine.readers.pdf.lines import ASCENT, DESCENT, Line, Page, Style
from engine.readers.pdf.spelling import spelled
from engine.readers.pdf.wording import RUN_IN, ends_sentence

GAP = 0.8  # ems; no gutter is narrower
THIN_SPACE = 0.06  # ems
SPARSE = 0.56  # ems a character; a line that is longer than this may hide a gap
# Not \s, which takes in control codes that TeX uses for ligatures.
RUN = re.compile(r"[^ \t\xa0\r\n\ufffe](?:[^\n\ufffe]*[^ \t\xa0\r\n\ufffe])?(?: ?\ufffe)?")
WORD = re.compile(r"[^ \t\xa0]+")
CLOSED_UP = re.compile(r"[.,;:?!”](?=[^\W\d_]|“)")


class Stretch(NamedTuple):
    """Characters that stand close together."""

    start: int
    end: int
    left: float
    right: float


def read_page(glyphs: Glyphs, number: int, bounds: Box) -> Page:
    """Text that runs another way than most of the page, such as a margin stamp, is furniture."""
    left, bottom, right, top = bounds
    by_turns: dict[int, list[Line]] = {}
    pieces: list[Line] = []
    for run in RUN.finditer(glyphs.text):
        x, y = glyphs.origin(run.start())
        if left - 5 <= x <= right and y <= top and (bottom <= y or _overflows(pieces, x, -y)):
            style, turns = glyphs.style(run.start())
            pieces = by_turns.setdefault(turns, [])
            glyphs.turns = 0 if turns == SLANTED else turns
            pieces += _pieces(glyphs, number, run, style, upright((x, y, x, y), glyphs.turns))
    letters = {turns: sum([len(p.text) for p in pieces]) for turns, pieces in by_turns.items()}
    turns = max(letters.keys() - {SLANTED}, key=letters.__getitem__, default=0)
    lines = by_turns.pop(turns, [])
    return Page(number, upright(bounds, turns), lines, list(chain(*by_turns.values())))


def _overflows(pieces: list[Line], x: float, baseline: float) -> bool:
    """Whether text below the page's edge is the rest of a sentence, as on an overfull slide."""
    if not pieces:
        return False
    last, size = pieces[-1], pieces[-1].style.size
    next_line = 0 < baseline - last.baseline < 2 * size and abs(x - last.left) < 2 * size
    return next_line and not ends_sentence(last.text)


def _pieces(
    glyphs: Glyphs, page: int, run: re.Match[str], style: Style, origin: Box
) -> Iterator[Line]:
    """Most runs were drawn at one go, in one style, and need no closer look."""
    start, end = run.span()
    ink = glyphs.ink(start, end)
    mixed = len(ink) > 1
    height = ink[0][3] - ink[0][1]
    if mixed:
        height = max([box[3] for box in ink]) - min([box[1] for box in ink])
    # The ink is no guide to the ends: it is missing for a font that the file leaves out.
    closing = glyphs.box(end - 1)
    whole = Stretch(start, end, min(origin[0], closing[0]), max(origin[0], closing[2]))
    advance = (whole.right - whole.left) / (end - start)
    style, baseline = fonts.believable(style, height, advance), origin[1]
    size = style.size
    gaps = mixed and any(b[0] - a[2] > GAP * size for a, b in pairwise(ink))
    broken = gaps or advance > SPARSE * size or height > 1.8 * size
    for start, end, left, right in _stretches(glyphs, whole, size) if broken else [whole]:
        drawn = glyphs.text[start:end]
        if start == whole.start and drawn[1:2] in " " and fonts.is_bullet(drawn[0], style, mixed):
            drawn = "•" + drawn[1:]
        if mixed:
            style, baseline = fonts.usual_style(glyphs, start, end)
            style = fonts.believable(style, height, (right - left) / (end - start))
            drawn = fonts.with_raised_numbers(glyphs, start, drawn, baseline - 0.2 * style.size)
        if not style.font and fonts.is_evenly_spaced(glyphs, start, end):
            style = style._replace(fixed_width=True)
        box = (left, baseline - ASCENT * style.size, right, baseline + DESCENT * style.size)
        text, origins = _written(glyphs, drawn, page, start, upright(box, glyphs.turns), size)
        if text:
            bold = mixed and not style.bold and fonts.opens_in_bold(glyphs, start, end)
            heading = RUN_IN.match(text) if bold else None
            yield Line(text, origins, left, right, baseline, style, heading.end() if heading else 0)


def _stretches(glyphs: Glyphs, whole: Stretch, size: float) -> list[Stretch]:
    """Word by word, cut at every wide gap and every change of level."""
    stretches: list[Stretch] = []
    level = 0.0
    for word in WORD.finditer(glyphs.text, whole.start, whole.end):
        start, end = word.span()
        opening, closing = glyphs.box(start), glyphs.box(end - 1)
        left, right = min(opening[0], closing[0]), max(opening[2], closing[2])
        if stretches and opening[1] < level < opening[3]:
            last = stretches[-1]
            if max(left - last.right, last.left - right) < GAP * size:
                start, left, right = last.start, min(left, last.left), max(right, last.right)
                stretches.pop()
        stretches.append(Stretch(start, end, left, right))
        level = (closing[1] + closing[3]) / 2
    return stretches


def _written(
    glyphs: Glyphs, drawn: str, page: int, offset: int, box: Box, size: float
) -> tuple[str, list[Origin]]:
    """PDFium misses a space that kerning has narrowed, as between a full stop and a T."""
    if not CLOSED_UP.search(drawn):
        return spelled(drawn, page, offset, box)
    ends = (offset + mark.end() for mark in CLOSED_UP.finditer(drawn))
    cuts = [at for at in ends if glyphs.box(at)[0] - glyphs.box(at - 1)[2] > THIN_SPACE * size]
    parts, origins, length = [], [], 0
    for start, end in pairwise([offset, *cuts, offset + len(drawn)]):
        text, own = spelled(drawn[start - offset : end - offset], page, start, box)
        if text:
            parts.append(text)
            origins += shifted(own, length)
            length += len(text) + 1
    return " ".join(parts), origins
