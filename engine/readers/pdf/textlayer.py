"""A page's own text, as pieces of lines: each in one place, with no wide gap inside."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.document import Box, Span
from engine.readers.pdf.geometry import upright
from engine.readers.pdf.glyphs import SLANTED, Glyphs
from engine.readers.pdf.lines import ASCENT, DESCENT, Line, Page, Style
from engine.readers.pdf.spelling import spelled
from engine.readers.pdf.wording import RUN_IN

GAP = 0.8  # ems; no gutter is narrower
SPARSE = 0.56  # ems a character; a line that is longer than this may hide a gap
# Not \s, which takes in control codes that TeX uses for ligatures.
RUN = re.compile(r"[^ \t\xa0\r\n\ufffe](?:[^\n\ufffe]*[^ \t\xa0\r\n\ufffe])?(?: ?\ufffe)?")
WORD = re.compile(r"[^ \t\xa0]+")
LETTER = re.compile(r"\w")
NUMBERS = re.compile(r"\d+(?:[,–−-]\d+)*")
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
            turns = 0 if turns == SLANTED else turns
            pieces += _pieces(
                glyphs, number, run.span(), style, upright((x, y, x, y), turns), turns
            )
    letters = Counter({t: sum([len(p.text) for p in pieces]) for t, pieces in by_turns.items()})
    turns = max(letters.keys() - {SLANTED}, key=letters.__getitem__, default=0)
    lines = by_turns.pop(turns, [])
    return Page(
        number, upright(bounds, turns), lines, [p for rest in by_turns.values() for p in rest]
    )


def _pieces(
    glyphs: Glyphs, page: int, span: Span, style: Style, origin: Box, turns: int
) -> Iterator[Line]:
    start, end = span
    ink = glyphs.ink(start, end, turns)
    mixed = len(ink) > 1
    # The ink is no guide to the ends: it is missing for a font that the file leaves out.
    closing = glyphs.box(end - 1, turns)
    left, right, baseline = min(origin[0], closing[0]), max(origin[0], closing[2]), origin[1]
    height = (
        max([box[3] for box in ink]) - min([box[1] for box in ink])
        if mixed
        else ink[0][3] - ink[0][1]
    )
    style = _believable(style, height, (right - left) / (end - start))
    size = style.size
    stretches = [(start, end, left, right)]
    if (
        right - left > SPARSE * size * (end - start)
        or height > 1.8 * size
        or (mixed and any(b[0] - a[2] > GAP * size for a, b in pairwise(ink)))
    ):
        stretches = _between_gaps(glyphs, start, end, size, turns)
    for first, last, left, right in stretches:
        drawn = glyphs.text[first:last]
        if mixed:
            style, sample = _usual_style(glyphs, first, last)
            style = _believable(style, height, (right - left) / (last - first))
            baseline = _baseline(glyphs, sample, turns)
            drawn = _with_raised_numbers(glyphs, first, drawn, baseline - 0.2 * style.size, turns)
        box = (left, baseline - ASCENT * style.size, right, baseline + DESCENT * style.size)
        text, origins = spelled(drawn, page, first, upright(box, turns))
        if text:
            run_in = mixed and not style.bold and _has_bold_opening(glyphs, first, last)
            yield Line(text, origins, left, right, baseline, style, run_in)


def _believable(style: Style, height: float, advance: float) -> Style:
    """Bitmap fonts state no useful size, so theirs is told from how large their letters are."""
    if min(height, advance) > 2 * style.size or 0 < max(height, advance) < 0.1 * style.size:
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
    # Small capitals go by their full capitals, but a drop capital or a tall sign does not count.
    style, index = samples[
        2 if samples[1][0].size < samples[2][0].size < 1.35 * samples[1][0].size else 1
    ]
    if style.bold or style.fixed_width:
        styles = [sample for sample, _ in samples]
        fixed = all(one.fixed_width for one in styles)
        bold = all(one.bold or (one.fixed_width and not fixed) for one in styles)
        style = Style(style.size, min(styles, key=lambda one: one[2:]).font, bold, fixed)
    return style, index


def _has_bold_opening(glyphs: Glyphs, start: int, end: int) -> bool:
    opening = RUN_IN.match(glyphs.text, start, end)
    return bool(
        opening
        and glyphs.style(opening.end() - 3)[0].bold
        and not glyphs.style(opening.end())[0].bold
    )


def _baseline(glyphs: Glyphs, index: int, turns: int) -> float:
    x, y = glyphs.origin(index)
    return upright((x, y, x, y), turns)[1]


def _with_raised_numbers(glyphs: Glyphs, offset: int, drawn: str, level: float, turns: int) -> str:
    """A footnote mark stays apart from the words and numbers beside it if it stays raised."""

    def written(number: re.Match[str]) -> str:
        start = number.end()
        while start > number.start() and _baseline(glyphs, offset + start - 1, turns) < level:
            start -= 1
        return drawn[number.start() : start] + drawn[start : number.end()].translate(RAISED)

    return NUMBERS.sub(written, drawn)
