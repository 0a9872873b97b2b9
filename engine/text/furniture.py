"""Text that is about the document rather than part of it: contents, licences, rules, captions."""

import re

from engine.document import HEADINGS, Block, Kind
from engine.text.characters import ends_with_stop
from engine.text.headings import looks_like_heading

GUTENBERG_START = re.compile(
    r"\*\*\* ?START OF TH(?:E|IS) PROJECT GUTENBERG|\*END\*? ?THE SMALL PRINT"
)
GUTENBERG_END = re.compile(r"(?:\*\*\* ?)?End of (?:the |this )?Project Gutenberg", re.IGNORECASE)
CREDITS = ("Produced by", "E-text prepared by", "This etext was", "Transcribed from")
CONTENTS = re.compile(
    r"(?:#+ )?(?:(?:table of )?contents|list of (?:figures|tables|illustrations)|содержание|оглавление|мазмұны"
    r"|inhalt(?:sverzeichnis)?|table des matières|sommaire|[ií]ndice|sumário|inhoud(?:sopgave)?)[.:]?",
    re.IGNORECASE,
)
LEADER = re.compile(r"(?:[.·_] ?){4} ?(?:\d{1,4}|[ivx]{1,5})$|…{2} ?\d{1,4}$")
PAGE_AT_END = re.compile(r"[\s.…](?:\d{1,4}|[ivx]{1,5})$")
LONGEST_ENTRY = 160
CAPTION = re.compile(
    r"(?:(?i:figure|fig\.?|table|chart|plate|photo|рисунок|рис\.|таблица|табл\.|сурет|кесте|abbildung|abb\."
    r"|tabelle|tableau|figura|tabla|tabela|tabella|figuur|tabel) ?(?:[A-Z]?\d{1,3}(?:[.-]\d{1,3})?[a-z]?|[IVX]{1,5})"
    r"|\d{1,3}[- ](?:сурет|кесте))(?:\.?$|[.:] | ?[|–—] ?| - | (?=[A-ZА-Я][a-zа-я]))|\[Illustration\b"
)
LONGEST_CAPTION = 1500
NOTICE = re.compile(
    r"(?:Copyright )?(?:©|\([cC]\)) ?(?:19|20)\d\d|Copyright (?:©|(?:19|20)\d\d)|© |All rights reserved\.?$|ISBN[ :-]|https?://\S+$"
)
COLUMN_GAP = re.compile(r"\S(?: {3,}|\t+)(?=\S)")
LETTER = re.compile(r"[^\W\d_]")


def mark_gutenberg(blocks: list[Block]) -> None:
    """Project Gutenberg's header and licence, headings and all."""
    start, end = 0, len(blocks)
    for index, block in enumerate(blocks):
        if block.text[:1] in "*E":
            if GUTENBERG_START.match(block.text) and not start:
                start = index + 1
            elif GUTENBERG_END.match(block.text):
                end = index
                break
    if 0 < start < end and blocks[start].text.startswith(CREDITS):
        start += 1
    for index in (*range(start), *range(end, len(blocks))):
        blocks[index] = blocks[index]._replace(kind=Kind.FURNITURE, level=0)


def mark_single_lines(blocks: list[Block]) -> None:
    """What a line shows by itself to be."""
    for index, block in enumerate(blocks):
        if block.kind is Kind.BODY and not block.continues and (kind := _kind_of(block.text)):
            blocks[index] = block._replace(kind=kind)


def _kind_of(text: str) -> Kind | None:
    if not LETTER.search(text):
        return Kind.FURNITURE
    if len(text) <= LONGEST_CAPTION and CAPTION.match(text):
        return Kind.CAPTION
    if len(text) <= LONGEST_ENTRY and (
        NOTICE.match(text) or (text[-1] in "0123456789ivx" and LEADER.search(text[-20:]))
    ):
        return Kind.FURNITURE
    if text[0] == "|" == text[-1] or (
        ("   " in text or "\t" in text)
        and len(text) <= LONGEST_ENTRY
        and not ends_with_stop(text)
        and len(COLUMN_GAP.findall(text)) > 1
    ):
        return Kind.TABLE
    return None


def mark_contents(blocks: list[Block]) -> None:
    end = 0
    for index, block in enumerate(blocks):
        if index >= end and len(block.text) < 30 and CONTENTS.fullmatch(block.text):
            end = _end_of_contents(blocks, index + 1)
            if end - index > 2:
                for entry in range(index, end):
                    if blocks[entry].kind is Kind.BODY:
                        blocks[entry] = blocks[entry]._replace(kind=Kind.FURNITURE)


def _end_of_contents(blocks: list[Block], start: int) -> int:
    """The entries end where the first of them comes again, or else at the heading over prose."""
    listed: set[str] = set()
    for index in range(start, len(blocks)):
        text = blocks[index].text
        if blocks[index].kind in HEADINGS:
            return index
        paged = PAGE_AT_END.search(text[-8:])
        if len(text) > LONGEST_ENTRY or (
            ends_with_stop(text) and not looks_like_heading(text) and len(text.split()) > 8
        ):
            last = blocks[index - 1].text
            numbered = sum(bool(PAGE_AT_END.search(b.text[-8:])) for b in blocks[start:index])
            return index if numbered == index - start else index - looks_like_heading(last)
        name = (
            "".join(LETTER.findall(text.lower()))
            if paged
            else "".join(filter(str.isalnum, text.lower()))
        )
        if not listed and name:
            listed = {name, "".join(LETTER.findall(text.lower()))} if paged else {name}
        elif not paged and (name in listed or "".join(LETTER.findall(text.lower())) in listed):
            return index
    return len(blocks) if all(PAGE_AT_END.search(b.text[-8:]) for b in blocks[start:]) else start
