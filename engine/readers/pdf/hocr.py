"""Turn Tesseract's account of a picture into the same pieces of lines that a text layer gives."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

import numpy as np
from lxml import etree
from numpy.typing import NDArray

from engine.document import Box, Origin
from engine.readers.pdf.geometry import upright
from engine.readers.pdf.lines import ASCENT, DESCENT, Line, Page, Style, alike
from engine.readers.pdf.placing import RECOGNISED

NOISE = 35  # a line read with less confidence, out of 100, is a signature, a stamp or a picture
GAP = 1.6  # ems; wider than in a text layer, since the boxes hug the ink
MISREAD_BULLETS = ("®", "¢", "°", "«", "e")
SPAN = "{http://www.w3.org/1999/xhtml}span"


class Word(NamedTuple):
    text: str
    box: Box
    confidence: float


class Row(NamedTuple):
    """A recognised line, in pixels."""

    words: list[Word]
    baseline: float
    size: float
    slope: float
    sideways: bool
    bold: bool = False


def parse(hocr: bytes) -> list[Row]:
    if not hocr.strip():
        return []
    root = etree.fromstring(hocr, etree.XMLParser(resolve_entities=False))
    return [_row(line, words) for line in root.iter(SPAN) if (words := list(_words(line)))]


def with_weights(rows: Sequence[Row], shades: NDArray[np.uint8]) -> list[Row]:
    """The rows, with those marked bold whose strokes are much thicker than most."""
    measured = [(row, _thickness(row, shades)) for row in rows]
    usual = median([thickness for row, thickness in measured if len(row.words) > 4] or [np.inf])
    return [row._replace(bold=thickness > 1.3 * usual) for row, thickness in measured]


def page_from(rows: Sequence[Row], number: int, bounds: Box, turns: int, scale: float) -> Page:
    """`bounds` are the page's, upright, and `scale` is the picture's pixels a point."""
    page = Page(number, bounds, [], recognised=True)
    skew = median([row.slope for row in rows if len(row.words) > 4] or [0.0])
    for row in rows:
        if fmean(word.confidence for word in row.words) >= NOISE:
            pieces = [
                _straightened(piece, page, skew) for piece in _pieces(row, page, turns, scale)
            ]
            (page.furniture if row.sideways else page.lines).extend(pieces)
    return page


def even_out_sizes(pages: Sequence[Page]) -> None:
    """Sizes measured from pixels waver from line to line; those near the usual one are that one."""
    lines = [line for page in pages for line in page.lines]
    usual = median([line.style.size for line in lines if len(line.text) > 25] or [0.0])
    for line in lines:
        if alike(line.style.size, usual, 0.14 if len(line.text) > 25 else 0.22):
            line.style = line.style._replace(size=usual)


def _words(line: etree._Element) -> Iterator[Word]:
    for word in line.iterchildren(SPAN):
        text, facts = "".join(map(str, word.itertext())).strip(), _facts(word)
        if text.strip("_|") and "x_wconf" in facts:  # specks and rules are read as these
            yield Word(text, _box(facts), facts["x_wconf"][0])


def _row(line: etree._Element, words: list[Word]) -> Row:
    facts = _facts(line)
    left, top, right, bottom = _box(facts)
    slope, drop = facts.get("baseline", (0.0, 0.0))
    size = facts.get("x_size", [bottom - top])[0]
    sideways = "textangle" in facts or bottom - top > 3 * (right - left)
    return Row(words, bottom + drop + slope * (right - left) / 2, size, slope, sideways)


def _thickness(row: Row, shades: NDArray[np.uint8]) -> float:
    """The mean width of the strokes that cross the middle of the small letters."""
    top, bottom = (max(0, int(row.baseline - share * row.size)) for share in (0.45, 0.1))
    band = shades[top:bottom, int(row.words[0].box[0]) : int(row.words[-1].box[2])]
    ink = band < (float(band.min(initial=255)) + float(band.max(initial=0))) / 2
    return float(ink.sum() / max(1, int((ink[:, 1:] > ink[:, :-1]).sum())))


def _straightened(line: Line, page: Page, skew: float) -> Line:
    """Where the line would be had the paper lain straight. Its origins stay where the words are."""
    left, top, right, bottom = page.bounds
    shift = skew * (line.baseline - (top + bottom) / 2)
    line.baseline -= skew * (line.left + line.right - left - right) / 2
    line.left += shift
    line.right += shift
    return line


def _pieces(row: Row, page: Page, turns: int, scale: float) -> Iterator[Line]:
    x, y, _, _ = page.bounds
    baseline, size = y + row.baseline / scale, max(1.0, round(1.08 * row.size / scale, 1))
    line = None
    for text, box, _ in row.words:
        left, right = x + box[0] / scale, x + box[2] / scale
        top = min(y + box[1] / scale, baseline - ASCENT * size)
        bottom = max(y + box[3] / scale, baseline + DESCENT * size)
        if line and left - line.right > GAP * size:
            yield line
            line = None
        if line:
            line.text += " "
        else:
            text = "•" if text in MISREAD_BULLETS and len(row.words) > 1 else text
            line = Line("", [], left, right, baseline, Style(size, bold=row.bold))
        start, place = len(line.text), upright((left, top, right, bottom), turns)
        line.origins.append(Origin(start, start + len(text), page.number, RECOGNISED, place))
        line.text += text
        line.right = right
    if line:
        yield line


def _facts(element: etree._Element) -> dict[str, list[float]]:
    """A title such as "bbox 1 2 3 4; x_wconf 96"."""
    fields = (field.split() for field in element.get("title", "").split(";"))
    wanted = ("bbox", "baseline", "x_size", "x_wconf", "textangle")
    return {
        field[0]: list(map(float, field[1:])) for field in fields if field and field[0] in wanted
    }


def _box(facts: dict[str, list[float]]) -> Box:
    left, top, right, bottom = facts["bbox"]
    return left, top, right, bottom
