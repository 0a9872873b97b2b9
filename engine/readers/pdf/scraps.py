"""Set aside what figures and tables leave on a page: labels, legends and stray cells."""

from collections.abc import Sequence
from itertools import groupby

from engine.document import Kind
from engine.readers.pdf.headings import LARGER, SECTION
from engine.readers.pdf.lines import PROSE_WORDS, Paragraph, Style, alike
from engine.readers.pdf.wording import BULLET, LABEL, WORD, carries_on, ends_clause, ends_sentence

STACKED_HEADINGS = 3  # more than this in a row, all alike, are entries or labels
LABEL_WORDS = 25  # in a chart


def mark_figures(paragraphs: list[Paragraph], body: Style) -> None:
    """Between two stretches of a page's text, odd pieces belong with what is beside them."""
    for is_text, group in groupby(paragraphs, lambda paragraph: _is_text(paragraph, body)):
        run = list(group)
        displayed = any(p.kind in (Kind.CAPTION, Kind.TABLE) for p in run)
        if not is_text and (displayed or sum(_is_scrap(p, body) for p in run) >= 3):
            # A heading at the very end of the run heads the text that comes next.
            while run and run[-1].kind is Kind.HEADING:
                run.pop()
            for paragraph in run:
                if paragraph.kind in (Kind.BODY, Kind.HEADING):
                    paragraph.kind = Kind.TABLE
    _mark_subcaptions(paragraphs, body)
    for (kind, _), group in groupby(paragraphs, lambda p: (p.kind, p.style.size)):
        run = list(group)
        if kind is Kind.HEADING and len(run) > STACKED_HEADINGS:
            for paragraph in run[:-1]:
                paragraph.kind = Kind.TABLE


def mark_loose_words(paragraphs: Sequence[Paragraph], body: Style) -> None:
    """A few words that are no sentence, no part of one, and no item of a list."""
    followed = {paragraph.follows for paragraph in paragraphs}
    in_list = False
    for paragraph in paragraphs:
        if paragraph.kind is not Kind.BODY:
            in_list = False
            continue
        item = (
            in_list and alike(paragraph.style.size, body.size, 0.12) and WORD.search(paragraph.text)
        )
        linked = paragraph.follows or paragraph in followed
        if not (item or linked) and _is_scrap(paragraph, body):
            paragraph.kind = Kind.TABLE
        in_list = paragraph.text.endswith(":") or (in_list and paragraph.words < PROSE_WORDS)


def _is_text(paragraph: Paragraph, body: Style) -> bool:
    text, size = paragraph.text, paragraph.style.size
    if paragraph.kind is Kind.HEADING:
        return size > LARGER * body.size or bool(SECTION.match(text))
    if paragraph.kind is not Kind.BODY:
        return paragraph.kind is Kind.TITLE
    small = size < 0.85 * body.size
    if small and paragraph.words < LABEL_WORDS and text.isupper():
        return False
    if paragraph.is_prose or BULLET.match(text):
        return True
    words = WORD.findall(text)
    if small:
        return len(words) >= 4 and ends_sentence(text) and not carries_on(text)
    wide = paragraph.right - paragraph.left > 20 * size or paragraph.words >= 12
    running = wide and 2 * sum(map(str.islower, words)) > len(words)
    return running or (bool(words) and (ends_clause(text) or bool(LABEL.match(text))))


def _mark_subcaptions(paragraphs: list[Paragraph], body: Style) -> None:
    """Small print that starts "(a)" and leads up to a caption."""
    pending: list[Paragraph] = []
    for paragraph in paragraphs:
        if paragraph.kind is Kind.CAPTION:
            for part in pending:
                part.kind = Kind.CAPTION
        if paragraph.kind is not Kind.TABLE:
            small = paragraph.kind is Kind.BODY and paragraph.style.size < 0.95 * body.size
            pending = (
                [*pending[-20:], paragraph]
                if small and (pending or paragraph.text.startswith("(a)"))
                else []
            )


def _is_scrap(paragraph: Paragraph, body: Style) -> bool:
    text = paragraph.text
    if paragraph.words > 60:
        return False
    words = WORD.findall(text)
    if sum(map(len, words)) < 0.3 * len(text) and not ends_sentence(text):
        return not BULLET.match(text)
    if LABEL.match(text) or (ends_sentence(text) and not carries_on(text)):
        return not any(map(str.isalpha, text))
    names = sum(word.istitle() for word in words) > 0.7 * len(words)
    address = sum(len(word) for word in text.split() if "://" in word or "@" in word) > 0.3 * len(
        text
    )
    if (names or address) and not ends_clause(text):
        return True
    if paragraph.style.size < 0.8 * body.size:
        return paragraph.words < (4 if ends_clause(text) else 12)
    return len(words) < (2 if ends_clause(text) else 4) and paragraph.words < 6
