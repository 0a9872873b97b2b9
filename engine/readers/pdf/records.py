"""What a publisher adds to a first page: keywords, how to cite it, and standing notices."""

import re
from collections.abc import Sequence
from itertools import chain

from engine.document import Kind
from engine.readers.pdf.lines import Paragraph, Style

_LISTS = (
    r"key ?words(?: and phrases)?|index terms|general terms|ccs concepts|pacs(?: numbers?)?"
    r"|categories and subject descriptors|jel(?: codes?| classifications?)?"
    r"|(?:\d{4} )?mathematics subject classification|acm reference format"
    r"|(?:suggested|recommended) citation|(?:how )?to cite(?: this \w+)?|cite this(?: \w+)?"
    r"|ключевые слова|для цитирования|түйін(?:ді)? сөздер|кілт сөздер|schlüsselwörter"
    r"|mots[- ]clés|palabras clave"
)
LABEL_ALONE = re.compile(f"(?:{_LISTS}):?", re.IGNORECASE)
RECORD = re.compile(
    rf"(?:{_LISTS}|reference(?: format)?|citation|copyright|doi|correspond\w+(?: author| to)?)"
    r"(?: ?[:—–]|\.|(?:(?<=words)|(?<=terms)|(?<=descriptors)) (?-i:[A-Z]))"
    r"|.{0,60}\ball rights reserved\.?$",
    re.IGNORECASE,
)
RECORD_WORDS = 70
NOTICE_WORDS = 60


def mark_notice(pages: Sequence[list[Paragraph]], body: Style) -> None:
    """Small print over the first heading, in a font that no other prose has, is the publisher's."""
    prose = (paragraph for paragraph in chain(*pages) if paragraph.is_prose)
    first = next(prose, None)
    if first is None or first not in pages[0][:-1] or first.style.size > 0.92 * body.size:
        return
    place = pages[0].index(first)
    headings = [p.kind is Kind.HEADING for p in pages[0][: place + 2]]
    alone = not any(p.style.font == first.style.font for p in prose if p.page is first.page)
    if alone and headings[-1] and not any(headings[:-1]) and first.words < NOTICE_WORDS:
        first.kind = Kind.FURNITURE


def mark_records(paragraphs: list[Paragraph]) -> None:
    """Keywords, a citation and the like, whose label opens them or stands over them."""
    labelled = False
    for paragraph in paragraphs:
        text, short = paragraph.text, paragraph.words < RECORD_WORDS
        label = paragraph.page.number == 0 and bool(LABEL_ALONE.fullmatch(text))
        record = paragraph.kind is Kind.BODY and short and (labelled or RECORD.match(text))
        listed = label or (":" in text[:-1] and LABEL_ALONE.fullmatch(text.partition(":")[0]))
        if record or (listed and paragraph.kind is Kind.HEADING):
            paragraph.kind = Kind.FURNITURE
        labelled = label
