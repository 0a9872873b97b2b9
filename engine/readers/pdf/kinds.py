"""Tell which paragraphs are not prose: captions, code, tables, contents and formulas."""

import re
from itertools import groupby

from engine.document import Kind
from engine.readers.pdf.lines import Paragraph, Style
from engine.readers.pdf.paragraphs import LEADER, is_table_row
from engine.readers.pdf.wording import LABEL, WORD, ends_sentence
from engine.text.furniture import CAPTION

MATHS = re.compile(r"[=<>≈≠≡≤≥±×+^|{}∀-⋿←-⇿]")
PAGE_REFERENCE = re.compile(r"\s\d{1,4}$")
DOTS = re.compile(r"(?:\. ?){8}")


def mark_displays(paragraphs: list[Paragraph], body: Style) -> None:
    for paragraph in paragraphs:
        paragraph.kind = _kind(paragraph, body)
    _mark_contents(paragraphs)


def _kind(paragraph: Paragraph, body: Style) -> Kind:
    text = paragraph.text
    if LEADER.search(text[-20:]):
        return Kind.FURNITURE
    if CAPTION.match(text.replace("\t", " ")):
        return Kind.CAPTION
    if _is_listing(paragraph, body):
        return Kind.CODE
    if is_table_row(paragraph.lines[0].text) and not _has_prose_cell(paragraph):
        return Kind.TABLE
    if "..." in text and DOTS.search(text) and not paragraph.is_prose:
        return Kind.TABLE
    return Kind.CODE if _is_formula(paragraph) else Kind.BODY


def _is_listing(paragraph: Paragraph, body: Style) -> bool:
    """Headings and quoted letters may be in a typewriter's font too."""
    style, text = paragraph.style, paragraph.text
    if not style.fixed_width or body.fixed_width or style.size > 1.12 * body.size:
        return False
    if paragraph.is_prose and ends_sentence(text):
        throughout = all(line.style.fixed_width for line in paragraph.lines)
        return throughout and bool(MATHS.search(text)) and not LABEL.match(text)
    return bool(MATHS.search(text)) or not text.isupper()


def _has_prose_cell(paragraph: Paragraph) -> bool:
    cell = max(paragraph.text.split("\t"), key=len)
    return len(WORD.findall(cell[:400])) >= (6 if ends_sentence(cell) else 12)


def _is_formula(paragraph: Paragraph) -> bool:
    text = paragraph.text[:400]
    if paragraph.words > 60 or not (signs := len(MATHS.findall(text))):
        return False
    words = WORD.findall(text)
    share = sum(map(len, words)) / len(text)
    return share < 0.25 or (len(words) < min(4, signs + 2) and share < 0.6)


def _mark_contents(paragraphs: list[Paragraph]) -> None:
    """Entries without leaders are known by the page numbers that end them, one after another."""
    for numbered, run in groupby(paragraphs, _ends_in_page_number):
        entries = list(run)
        if numbered and len(entries) >= 4:
            for entry in entries:
                if entry.kind is Kind.BODY:
                    entry.kind = Kind.FURNITURE


def _ends_in_page_number(paragraph: Paragraph) -> bool:
    text = paragraph.text
    return bool(PAGE_REFERENCE.search(text[-6:])) and paragraph.words < 30 and not LABEL.match(text)
