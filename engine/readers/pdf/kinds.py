"""Tell which paragraphs are not prose: captions, code, tables and formulas."""

import re

from engine.document import Kind
from engine.readers.pdf.lines import Paragraph, Style, with_neighbours
from engine.readers.pdf.paragraphs import LEADER, is_table_row
from engine.readers.pdf.wording import LABEL, WORD, ends_sentence
from engine.text.furniture import CAPTION

MATHS = re.compile(r"[=<>≈≠≡≤≥±×+^|{}∀-⋿←-⇿]")
CODE_SIGNS = re.compile(r"=|<-|\w[($\[{]|[)\]}][,;)]")
PLAIN_WORDS = re.compile(r"(?:\d[\d.]* )?[^\W\d_a-z](?:[^\W_]|[ ,.:?!'’“”—–-]){2,120}")
DOTS = re.compile(r"(?:\. ?){8}")


def mark_displays(paragraphs: list[Paragraph], body: Style) -> None:
    for paragraph in paragraphs:
        paragraph.kind = _kind(paragraph, body)
    for before, paragraph, after in with_neighbours(paragraphs):
        if paragraph.kind is Kind.CODE and after and _is_typed_heading(before, paragraph, after):
            paragraph.kind = Kind.HEADING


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
    return not (text.isupper() and PLAIN_WORDS.fullmatch(text.lstrip("“")))


def _is_typed_heading(before: Paragraph | None, paragraph: Paragraph, after: Paragraph) -> bool:
    """Plain words over prose, which no listing or colon leads up to and no indent sets off."""
    text = paragraph.text
    if len(paragraph.lines) > 2 or not PLAIN_WORDS.fullmatch(text) or text.endswith((".", ":")):
        return False
    if after.kind is not Kind.BODY or not (after.is_prose or ends_sentence(after.text)):
        return False
    centred = abs(paragraph.left + paragraph.right - after.left - after.lines[0].edge) < 20
    introduced = before and (before.kind is Kind.CODE or not ends_sentence(before.text))
    return (centred or paragraph.left < after.left + 2) and not introduced


def _has_prose_cell(paragraph: Paragraph) -> bool:
    cell = max(paragraph.text.split("\t"), key=len)
    return len(WORD.findall(cell[:400])) >= (6 if ends_sentence(cell) else 12)


def _is_formula(paragraph: Paragraph) -> bool:
    text = paragraph.text[:400]
    if paragraph.words > 60 or not (signs := len(MATHS.findall(text))):
        return False
    if len(CODE_SIGNS.findall(text)) >= max(5, 0.6 * paragraph.words) and not ends_sentence(text):
        return True
    words = WORD.findall(text)
    share = sum(map(len, words)) / len(text)
    return share < 0.25 or (len(words) < min(4, signs + 2) and share < 0.6)
