"""A table of contents: the short lines under a heading that says so."""

import re

from engine.document import HEADINGS, Block, Kind
from engine.progress import Progress
from engine.text.characters import ends_with_stop
from engine.text.heading_words import PART, looks_like_heading
from engine.text.walking import numbered

HEADING = re.compile(
    r"(?:#+ )?(?:(?:table of )?contents|(?:list|table) of (?:figures|tables|illustrations)"
    r"|содержание|оглавление|мазмұны|inhalt(?:sverzeichnis)?|table des matières|sommaire"
    r"|[ií]ndice|sumário|inhoud(?:sopgave)?)[.:]?",
    re.IGNORECASE,
)
PAGE = re.compile(r"(?:[\s.…](?:\d{1,4}|[ivx]{1,5})|\d{1,2}-\d{1,3})$")
LONGEST_ENTRY = 200
LONGEST_SENTENCE = 8  # words; a longer line with a full stop is prose
FEWEST_ENTRIES = 2
LOOK_AHEAD = 500  # blocks


def mark_contents(blocks: list[Block], progress: Progress) -> None:
    """With its heading, which heads no text, and entries in bold, which arrive as headings."""
    end = 0
    for index, block in numbered(blocks, progress):
        if len(block.text) < 30 and index >= end and HEADING.fullmatch(block.text):
            end, is_list = _end_of_contents(blocks, index + 1)
            if is_list and end - index > FEWEST_ENTRIES:
                for entry in range(index, end):
                    if blocks[entry].kind in (Kind.BODY, *HEADINGS):
                        blocks[entry] = blocks[entry]._replace(kind=Kind.FURNITURE, level=0)


def _end_of_contents(blocks: list[Block], start: int) -> tuple[int, bool]:
    """Where the short lines end, and whether they are contents and not, say, a packing list.

    They are if they give page numbers, or if the document goes on to use one as a heading.
    """
    first = ""
    paged: list[int] = []
    end = start
    while end < len(blocks) and _could_be_entry(blocks[end]):
        text = blocks[end].text
        if _has_page(text) or blocks[end].kind is Kind.TABLE:
            paged.append(end)
        elif first and _name(text) == first:
            return end, True
        first = first or _name(text)
        end += 1
    if len(paged) * 3 > end - start:
        return paged[-1] + 1, True
    if end > start and looks_like_heading(blocks[end - 1].text):
        end -= 1  # it heads the prose
    later = (
        block.text for block in blocks[end : end + LOOK_AHEAD] if len(block.text) < LONGEST_ENTRY
    )
    listed = {_name(block.text) for block in blocks[start:end]} - {""}
    return end, bool(listed) and any(_name(text) in listed for text in later)


def _could_be_entry(block: Block) -> bool:
    text = block.text
    if len(text) > LONGEST_ENTRY:
        return False
    return (
        not ends_with_stop(text) or len(text.split()) <= LONGEST_SENTENCE or bool(PART.match(text))
    )


def _has_page(text: str) -> bool:
    part = PART.match(text)
    return bool(PAGE.search(text[-8:])) and not (part and part.end() == len(text))


def _name(text: str) -> str:
    """An entry or heading without its page number, case and punctuation."""
    return "".join(filter(str.isalnum, (PAGE.sub("", text) if _has_page(text) else text).lower()))
