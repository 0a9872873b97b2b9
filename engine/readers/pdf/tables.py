"""A table with a caption is set aside whole: its title, cells that read as prose, and notes.

Without one it may be how the text itself is laid out, so only cells that are no sentences go.
"""

import re
from collections import Counter
from collections.abc import Sequence

from engine.document import Kind
from engine.readers.pdf.geometry import overlap
from engine.readers.pdf.lines import Paragraph, Style
from engine.readers.pdf.wording import BULLET, LABEL, ends_clause, ends_sentence

TABLE = re.compile(r"tab|таб|\d+.кесте|кесте", re.IGNORECASE)
HEAD_PARAGRAPHS = 3  # a title and a header may come before the first row
ROW_STEP = 1.7  # ems
INDENT = 2.5  # ems
NOTE_SIZE = 0.96  # of the body's
CELL_WORDS = 30
FEWEST_CELLS, MOST_CELLS = 6, 400  # on a page; more would take long to compare, and tell no more


def mark_captioned(paragraphs: list[Paragraph], body: Style) -> None:
    for index, caption in enumerate(paragraphs):
        if caption.kind is Kind.CAPTION and TABLE.match(caption.text):
            below, above = paragraphs[index + 1 :], paragraphs[:index][::-1]
            for part in _table(caption, below, body) or _table(caption, above, body):
                if part.kind in (Kind.BODY, Kind.CODE):
                    part.kind = Kind.TABLE
    _mark_notes(paragraphs, body)


def mark_cells(pages: Sequence[list[Paragraph]]) -> None:
    """Unfinished words beside a table's cells, which are no part of a sentence elsewhere."""
    followed = {paragraph.follows for paragraphs in pages for paragraph in paragraphs}
    for paragraphs in pages:
        cells = cells_of(paragraphs)
        if len(cells) < FEWEST_CELLS:
            continue
        loose = [p for p in paragraphs if _is_unfinished(p) and not (p.follows or p in followed)]
        # A column that is mostly sentences is the text's own.
        margins = Counter(round(p.left) for p in loose)
        margins.subtract(round(p.left) for p in paragraphs if _is_sentence(p))
        for paragraph in loose:
            if margins[round(paragraph.left)] > 0 and is_beside(paragraph, cells):
                paragraph.kind = Kind.TABLE


def cells_of(paragraphs: list[Paragraph]) -> list[Paragraph]:
    return [paragraph for paragraph in paragraphs if paragraph.kind is Kind.TABLE][:MOST_CELLS]


def is_beside(paragraph: Paragraph, cells: list[Paragraph]) -> bool:
    down = (paragraph.lines[0].top, paragraph.lines[-1].baseline)
    return any(overlap(*down, cell.lines[0].top, cell.lines[-1].baseline) > 0 for cell in cells)


def _is_sentence(paragraph: Paragraph) -> bool:
    return paragraph.kind is Kind.BODY and paragraph.words > 4 and ends_sentence(paragraph.text)


def _is_unfinished(paragraph: Paragraph) -> bool:
    short = paragraph.kind is Kind.BODY and paragraph.words < CELL_WORDS
    return short and not (ends_clause(paragraph.text) or LABEL.match(paragraph.text))


def _table(caption: Paragraph, outwards: Sequence[Paragraph], body: Style) -> Sequence[Paragraph]:
    """The paragraphs from a caption to the last row, which may be above it or below it."""
    end, last = 0, caption
    for index, paragraph in enumerate(outwards):
        if _interrupts(paragraph, body) or index - end > HEAD_PARAGRAPHS:
            break
        close = _distance(last, paragraph) < ROW_STEP * paragraph.style.size
        indented = paragraph.left > last.left + INDENT * body.size
        if _is_row(paragraph) or (close and (indented or 0 < end == index)):
            end = index + 1
        elif end and paragraph.is_prose:
            break
        last = paragraph
    return outwards[:end]


def _is_row(paragraph: Paragraph) -> bool:
    label = LABEL.match(paragraph.text)
    return paragraph.kind is Kind.TABLE or "\t" in paragraph.text[label.end() if label else 0 :]


def _interrupts(paragraph: Paragraph, body: Style) -> bool:
    """Another caption, a heading as large as the text, or prose that fills its column."""
    if paragraph.kind not in (Kind.BODY, Kind.TABLE, Kind.CODE, Kind.HEADING):
        return True
    if paragraph.style.size < NOTE_SIZE * body.size or _is_row(paragraph):
        return False
    wide = paragraph.right - paragraph.left > 16 * body.size and len(paragraph.lines) > 2
    return paragraph.kind is Kind.HEADING or (wide and paragraph.is_prose)


def _distance(one: Paragraph, other: Paragraph) -> float:
    """Between the nearest baselines; negative for cells side by side."""
    first, last = (one.lines[0], other.lines[0]), (one.lines[-1], other.lines[-1])
    return max(line.baseline for line in first) - min(line.baseline for line in last)


def _mark_notes(paragraphs: list[Paragraph], body: Style) -> None:
    """Small print between the end of a captioned table or figure and the text that goes on."""
    captioned = False
    for index, paragraph in enumerate(paragraphs):
        if paragraph.kind in (Kind.CAPTION, Kind.HEADING):
            captioned = paragraph.kind is Kind.CAPTION
        elif captioned and paragraph.is_prose:
            small = paragraph.style.size < NOTE_SIZE * body.size
            under = paragraphs[index - 1].kind is not Kind.CAPTION
            captioned = small and under and not _is_set_in(paragraph, paragraphs)
            if captioned:
                paragraph.kind = Kind.TABLE


def _is_set_in(paragraph: Paragraph, paragraphs: list[Paragraph]) -> bool:
    """As a list or a quotation is, which may well be in small print too."""
    column = (p for p in paragraphs[:MOST_CELLS] if p.is_prose and p.right > paragraph.left)
    indent = paragraph.left - min([p.left for p in column], default=paragraph.left)
    quoted = paragraph.words > CELL_WORDS and indent > 1.5 * paragraph.style.size
    return quoted or bool(BULLET.match(paragraph.text))
