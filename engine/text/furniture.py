"""Text that is about the document rather than part of it: licences, imprints, rules, captions."""

import re

from engine.document import Block, Kind
from engine.progress import Progress
from engine.text.markers import is_row
from engine.text.walking import numbered

GUTENBERG_START = re.compile(
    r"\*\*\* ?START OF TH(?:E|IS) PROJECT GUTENBERG|\*END\*? ?THE SMALL PRINT"
)
GUTENBERG_END = re.compile(r"(?:\*\*\* ?)?End of (?:the |this )?Project Gutenberg", re.IGNORECASE)
CREDITS = ("Produced by", "E-text prepared by", "This etext was", "Transcribed from")
CAPTION = re.compile(
    r"(?:(?i:figure|fig\.?|table|chart|plate|photo|scheme|рисунок|рис\.|таблица|табл\.|сурет|кесте"
    r"|abbildung|abb\.|tabelle|tableau|figura|tabla|tabela|tabella|figuur|tabel)"
    r" ?(?:[A-Z]?\d{1,3}(?:[.-]\d{1,3})?[a-z]?|[IVX]{1,5})|\d{1,3}[- ](?:сурет|кесте))"
    r"(?:\.?$|[.:] | [|–—-] |[|–—]?\s?(?=[A-ZА-Я][a-zа-я]))|\[Illustration\b"
)
CREDIT = re.compile(r"(?:Sources?|Источники?|Дереккөз|Quellen?|Fuente|Fonte|Bron) ?: \S")
LONGEST_CAPTION = 1500
IMPRINT = re.compile(
    r"(?:Copyright )?©|(?:Copyright|\([cC]\)|Copyright \([cC]\)) (?:19|20)\d\d\b"
    r"|(?:All rights reserved|Все права защищены)\b|No part of this (?:book|publication) may be"
    r"|(?:ISBN|ISSN|DOI|doi|УДК|ББК|ӘОЖ)(?:-1[03])?:? ?\d|https?://\S+$"
    r"|(?i:key ?words|index terms|ключевые слова|(?:түйін|кілт|тірек) сөздер|schlüsselwörter"
    r"|mots[- ]clés|palabras clave|palavras-chave|parole chiave|trefwoorden) ?[:—–]"
)
LONGEST_IMPRINT = 400
LEADER = re.compile(r"(?:(?:[.·_] ?){4}|…{2}) ?(?:\d{1,4}|[ivx]{1,5})$")
BLANK = "_____"  # to sign on or fill in
LONGEST_FORM_WORDS = 6
WORD = re.compile(r"[^\W\d_]+")


def mark_gutenberg(blocks: list[Block], progress: Progress) -> None:
    """Project Gutenberg's header and licence, headings and all."""
    start, end = 0, len(blocks)
    for index, block in numbered(blocks, progress):
        if block.text.startswith(("*", "End", "END")):
            if not start and GUTENBERG_START.match(block.text):
                start = index + 1
            elif GUTENBERG_END.match(block.text):
                end = index
                break
    if 0 < start < end and blocks[start].text.startswith(CREDITS):
        start += 1
    for index in (*range(start), *range(end, len(blocks))):
        blocks[index] = blocks[index]._replace(kind=Kind.FURNITURE, level=0)


def mark_single_lines(blocks: list[Block], progress: Progress) -> None:
    """What a line shows by itself to be."""
    for index, block in numbered(blocks, progress):
        if block.kind is Kind.BODY and not block.continues and (kind := _kind_of(block.text)):
            blocks[index] = block._replace(kind=kind)


def _kind_of(text: str) -> Kind | None:
    if len(text) > LONGEST_CAPTION:
        return None
    if CAPTION.match(text):
        return Kind.CAPTION
    if len(text) > LONGEST_IMPRINT:
        return None
    if CREDIT.match(text):
        return Kind.CAPTION
    if is_row(text):
        return Kind.TABLE
    if BLANK in text and len(WORD.findall(text)) <= LONGEST_FORM_WORDS and text[-1] != ".":
        return Kind.FURNITURE
    paged = text[-1:] in "0123456789ivx" and LEADER.search(text[-20:])
    return Kind.FURNITURE if paged or IMPRINT.match(text) or not WORD.search(text) else None
