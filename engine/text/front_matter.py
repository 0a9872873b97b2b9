"""What stands before a book's own text: its title page, and notices about the copy."""

import re
from itertools import islice

from engine.document import Block, Kind
from engine.progress import Progress
from engine.text.characters import ends_with_stop
from engine.text.heading_words import is_capitalised
from engine.text.headings import PARAGRAPH, is_byline
from engine.text.walking import mark_body, numbered

FRONT = 60  # body blocks, at most
SHORT_LINE, LONGEST_NOTICE = 100, 1000  # characters
NOTICE = re.compile(
    r"\b(?:this|the present) (?:\w+ )?(?:e-?text|e-?book|text|book|work|edition|version|file)\b"
    r".{0,120}\b(?:licen[sc]ed under|public domain|e-?texts|transcribed|proofread|digiti[sz]ed)"
    r"|\bthis e-?text\b|^\W*(?:\w+ )?transcriber['’]?s['’]? notes?\b|creativecommons\.org/"
    r"|^\W*(?:ocr\b.{0,30}(?:вычитка|spellcheck)|электронная версия книги)",
    re.IGNORECASE,
)
DEDICATION = re.compile(r"(?:To|For) (?:my|the memory of|[A-Z]\w+ [A-Z])|Посвящается ")


def mark_front_matter(blocks: list[Block], progress: Progress) -> None:
    """Only a by-line or a notice shows that the short lines around it are a title page."""
    front = _front(blocks, progress)
    signs = [index for index in front if _is_sign(blocks[index].text)]
    if signs:
        short = (index for index in front if len(blocks[index].text) < SHORT_LINE)
        cover = [index for index in short if _is_cover(blocks[index].text, index < signs[-1])]
        mark_body(blocks, (*signs, *cover), Kind.FURNITURE)


def _front(blocks: list[Block], progress: Progress) -> list[int]:
    """The body blocks above the first real paragraph; none if that does not come soon."""
    body = (index for index, block in numbered(blocks, progress) if block.kind is Kind.BODY)
    front: list[int] = []
    for index in islice(body, FRONT):
        if len(blocks[index].text) >= PARAGRAPH and not _is_sign(blocks[index].text):
            return front
        front.append(index)
    return []


def _is_sign(text: str) -> bool:
    is_notice = len(text) < LONGEST_NOTICE and bool(NOTICE.search(text))
    return is_notice or text.lower() == "by" or is_byline(text)


def _is_cover(text: str, above_sign: bool) -> bool:
    if DEDICATION.match(text) or text.isupper():
        return True
    if ends_with_stop(text):
        return above_sign and is_capitalised(text)
    return above_sign or is_capitalised(text)
