"""Tell which of a page's paragraphs are not prose: captions, code, tables, contents and formulas."""

import re
from itertools import groupby

from engine.document import Kind
from engine.readers.pdf.lines import Paragraph, Style, alike
from engine.readers.pdf.paragraphs import LEADER, is_table_row
from engine.readers.pdf.wording import CAPTION, LABEL, carries_on, ends_clause, ends_sentence

WORD = re.compile(r"[^\W\d_]{3,}")
MATHS = re.compile(r"[=<>≈≠≡≤≥±×+^|{}∀-⋿←-⇿]")
PAGE_REFERENCE = re.compile(r"\s\d{1,4}$")
PROSE_WORDS = 8


def mark_displays(paragraphs: list[Paragraph], body: Style) -> None:
    for paragraph in paragraphs:
        paragraph.kind = _kind(paragraph, body)
    _mark_contents(paragraphs)


def mark_scraps(paragraphs: list[Paragraph], body: Style) -> None:
    """What is left of figures and tables: a few words that are no sentence and no list item."""
    introduced = False
    followed = {paragraph.follows for paragraph in paragraphs}
    for paragraph in paragraphs:
        if paragraph.kind is Kind.BODY and not paragraph.follows and paragraph not in followed:
            if _is_scrap(paragraph, body) and not (introduced and _is_body_size(paragraph, body)):
                paragraph.kind = Kind.TABLE
            introduced = paragraph.text.endswith(":") or (
                introduced and paragraph.words < PROSE_WORDS
            )
        else:
            introduced = False


def is_prose(paragraph: Paragraph) -> bool:
    """Whether a paragraph surely is running text."""
    if paragraph.kind is not Kind.BODY or paragraph.words < PROSE_WORDS:
        return False
    words = paragraph.text[:400].split()
    small = sum(not word[0].isupper() and word.isalpha() for word in words)
    sentence = ends_clause(paragraph.text) or paragraph.words > 4 * PROSE_WORDS
    return sentence and (small > 0.35 * len(words) or paragraph.text.isupper() or len(words) < 4)


def _kind(paragraph: Paragraph, body: Style) -> Kind:
    text = paragraph.text
    if LEADER.search(text[-20:]) and not text.endswith("_"):
        return Kind.FURNITURE
    if CAPTION.match(text):
        return Kind.CAPTION
    if paragraph.style.fixed_width and not body.fixed_width and not _reads_as_sentences(paragraph):
        return Kind.CODE
    if is_table_row(paragraph.lines[0].text) and not _has_prose_cell(paragraph):
        return Kind.TABLE
    return Kind.CODE if _is_formula(paragraph) else Kind.BODY


def _reads_as_sentences(paragraph: Paragraph) -> bool:
    return (
        is_prose(paragraph) and ends_sentence(paragraph.text) and not MATHS.search(paragraph.text)
    )


def _has_prose_cell(paragraph: Paragraph) -> bool:
    cell = max(paragraph.text.split("\t"), key=len)
    return len(WORD.findall(cell[:400])) >= (6 if ends_sentence(cell) else 12)


def _is_formula(paragraph: Paragraph) -> bool:
    text = paragraph.text[:400]
    if paragraph.words > 60 or not (signs := len(MATHS.findall(text))):
        return False
    words = WORD.findall(text)
    share = sum(map(len, words)) / len(text)
    return share < 0.3 or (len(words) <= signs + 1 and share < 0.6)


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


def _is_body_size(paragraph: Paragraph, body: Style) -> bool:
    return alike(paragraph.style.size, body.size, 0.12)


def _is_scrap(paragraph: Paragraph, body: Style) -> bool:
    text = paragraph.text
    if paragraph.words > 60:
        return False
    words = WORD.findall(text)
    if sum(map(len, words)) < 0.3 * len(text) and not ends_sentence(text):
        return True
    if LABEL.match(text):
        return not words
    if ends_sentence(text) and not carries_on(text):
        return not words
    if paragraph.style.size < 0.8 * body.size:
        return paragraph.words < (4 if ends_clause(text) else 12)
    return len(words) < (2 if ends_clause(text) else 4) and paragraph.words < 6
