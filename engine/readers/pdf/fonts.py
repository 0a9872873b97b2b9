"""The style of a line that was drawn in several, judged from a few of its characters."""

import re

from engine.readers.pdf.glyphs import Glyphs
from engine.readers.pdf.lines import Style
from engine.readers.pdf.wording import RAISED, RUN_IN

DINGBATS = re.compile("(?:wing|web)dings|dingbats", re.IGNORECASE)
LETTER = re.compile(r"\w")
NARROW_THEN_WIDE = re.compile(r"[fijlt][abdeghmnopu](?=\S)")
NUMBERS = re.compile(r"\d+(?:[,–−-]\d+)*")


def usual_style(glyphs: Glyphs, start: int, end: int) -> tuple[Style, float]:
    """The style and the baseline. A bold or fixed-width word does not make its whole line so."""
    samples = []
    for position in (start, (start + end) // 2, max(start, end - 4)):
        letter = LETTER.search(glyphs.text, position, end)
        index = letter.start() if letter else start
        samples.append((glyphs.style(index)[0], index))
    _, middle, largest = sorted(samples)
    # Small capitals go by their full capitals, but a drop capital or a tall sign does not count.
    capitals = middle[0].size < largest[0].size < 1.35 * middle[0].size
    style, index = largest if capitals and not _is_small_print(glyphs, start, end) else middle
    if style.bold or style.fixed_width:
        styles = [sample for sample, _ in samples]
        fixed = all(one.fixed_width for one in styles)
        bold = all(one.bold or (one.fixed_width and not fixed) for one in styles)
        plainest = min(styles, key=lambda one: one.bold + one.fixed_width)
        style = Style(style.size, plainest.font, bold, fixed)
    return style, glyphs.baseline(index)


def _is_small_print(glyphs: Glyphs, start: int, end: int) -> bool:
    """Whether only a note's number is large, before plain words."""
    text = glyphs.text[start:end]
    return text[0].isdigit() and text.count(" ") > 4 and not text.isupper()


def is_bullet(character: str, style: Style, mixed: bool) -> bool:
    """A symbol font's bullet may come through as any letter; Word's hollow one is Courier's o."""
    return bool(DINGBATS.search(style.font)) or (character == "o" and style.fixed_width and mixed)


def believable(style: Style, height: float, advance: float) -> Style:
    """Some bitmap fonts state no useful size, so theirs is told from their letters."""
    if min(height, advance) > 2 * style.size or 0 < max(height, advance) < 0.1 * style.size:
        size = max(height / 0.9, min(2 * advance, 1.5 * height))
        return style._replace(size=max(1, round(size)))
    return style


def is_evenly_spaced(glyphs: Glyphs, start: int, end: int) -> bool:
    """A bitmap font has no name to know a typewriter's by, but its "i" is as wide as its "n"."""
    pairs = [pair.start() for pair in NARROW_THEN_WIDE.finditer(glyphs.text, start, end)]
    for at in (*pairs[:1], *pairs[-1:]):
        narrow, wide, after = (glyphs.origin(at + step)[0] for step in range(3))
        if not 0 < 0.9 * (after - wide) < wide - narrow:
            return False
    return bool(pairs)


def opens_in_bold(glyphs: Glyphs, start: int, end: int) -> bool:
    """Whether a few bold words and a full stop come first."""
    opening = RUN_IN.match(glyphs.text, start, end)
    if opening is None:
        return False
    return glyphs.style(opening.end() - 3)[0].bold and not glyphs.style(opening.end())[0].bold


def with_raised_numbers(glyphs: Glyphs, offset: int, drawn: str, level: float) -> str:
    """A footnote mark stays apart from the words and numbers beside it if it stays raised."""

    def written(number: re.Match[str]) -> str:
        start = number.end()
        while start > number.start() and glyphs.baseline(offset + start - 1) < level:
            start -= 1
        return drawn[number.start() : start] + drawn[start : number.end()].translate(RAISED)

    return NUMBERS.sub(written, drawn)
