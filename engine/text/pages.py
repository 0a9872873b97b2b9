"""What pages leave in a text: their numbers, running heads, and paragraphs broken in two."""

import re
from collections import Counter, defaultdict
from itertools import chain

from engine.document import Block, Kind
from engine.text.characters import OPENING, SOFT_HYPHEN, ends_with_stop
from engine.text.hyphens import Hyphens
from engine.text.markers import opens_item

LONGEST_HEAD = 100
MARGIN_LINES = 2
PAGE_NUMBER = re.compile(
    r"[-–—\[( ]*(?:(?:page|p\.|seite|página|pagina|стр\.?|страница|бет) ?)?\d{1,4}"
    r"(?: ?(?:of|/|из|von|de|sur|di|van) ?\d{1,4}|[- ]бет)?[-–—\]) ]*",
    re.IGNORECASE,
)
PAGE_LABEL = re.compile(r"\b(?:page|seite|стр\.|страница) \d{1,4}\b|\| \d{1,4}$", re.IGNORECASE)
NUMBERS = re.compile(r"\d+")
INTERRUPTIONS = (Kind.FURNITURE, Kind.FOOTNOTE, Kind.CAPTION)


def with_margins_apart(pages: list[list[str]]) -> list[str]:
    """The lines of all the pages, with blank lines around page numbers and running heads."""
    if len(pages) == 1:
        return pages[0]
    margins = [_margins(page) for page in pages]
    seen = Counter(
        pattern
        for page, margin in zip(pages, margins, strict=True)
        for pattern in {_pattern(page[index]) for index in margin}
    )
    for page, margin in zip(pages, margins, strict=True):
        for index in sorted(margin, reverse=True):
            line = page[index]
            if _is_number(line.strip()) or (seen[_pattern(line)] > 1 and _could_be_head(line)):
                page[index : index + 1] = ["", line, ""]
    return list(chain.from_iterable(pages))


def mark_page_furniture(blocks: list[Block]) -> None:
    """Page numbers, and short lines that keep coming back beside them or in mid-sentence."""
    places = defaultdict(list)
    numbers = set()
    for index, block in enumerate(blocks):
        if len(block.text) <= LONGEST_HEAD and _could_be_head(block.text):
            if _is_number(block.text):
                numbers.add(index)
            else:
                places[_pattern(block.text)].append(index)
    heads = [indexes for indexes in places.values() if len(indexes) > 1]
    margins = numbers.union(*heads)
    found = list(numbers)
    for indexes in heads:
        beside = sum(
            index - 1 in numbers
            or index + 1 in numbers
            or bool(PAGE_LABEL.search(blocks[index].text))
            for index in indexes
        )
        inside = sum(_interrupts(blocks, index, margins) for index in indexes)
        spread = indexes[-1] - indexes[0] >= 2 * (len(indexes) - 1)
        same = len({blocks[index].text for index in indexes}) == 1
        if (
            spread
            and (beside * 2 >= len(indexes) or inside * 3 >= len(indexes))
            and (same or inside or PAGE_LABEL.search(blocks[indexes[0]].text))
        ):
            found += indexes
    for index in found:
        if blocks[index].kind is Kind.BODY:
            blocks[index] = blocks[index]._replace(kind=Kind.FURNITURE)


def mark_continuations(blocks: list[Block]) -> None:
    """A paragraph that stops in mid-sentence at a page's furniture goes on after it."""
    last = -1
    for index, block in enumerate(blocks):
        if block.kind is Kind.BODY:
            if (
                0 <= last < index - 1
                and not block.continues
                and _goes_on(blocks[last].text, block.text, blocks[last + 1 : index])
            ):
                blocks[index] = block._replace(continues=True)
                blocks[last] = _hyphen_softened(blocks[last], block)
            last = index
        elif block.kind not in INTERRUPTIONS:
            last = -1


def _goes_on(text: str, following: str, between: list[Block]) -> bool:
    if ends_with_stop(text) or opens_item(following) or between[-1].text.endswith(":"):
        return False
    paged = any(_is_number(block.text) for block in between)
    return following.lstrip(OPENING)[:1].islower() or (
        paged and len(text) > 60 and text[-1] not in ":;"
    )


def _hyphen_softened(block: Block, following: Block) -> Block:
    """A soft hyphen tells the reading form that the word is whole without it."""
    text = block.text
    if text.endswith("-") and not Hyphens(f"{text} {following.text}").joint(
        text[:-1], following.text
    ):
        return block._replace(text=text[:-1] + SOFT_HYPHEN)
    return block


def _margins(page: list[str]) -> set[int]:
    written = [index for index, line in enumerate(page) if line]
    return {*written[:MARGIN_LINES], *written[-MARGIN_LINES:]}


def _pattern(line: str) -> str:
    return " ".join(NUMBERS.sub("0", line).split())


def _is_number(text: str) -> bool:
    return len(text) < 30 and bool(PAGE_NUMBER.fullmatch(text))


def _could_be_head(text: str) -> bool:
    return not (ends_with_stop(text) or text.endswith((":", ",", ";")))


def _interrupts(blocks: list[Block], index: int, margins: set[int]) -> bool:
    before = next((i for i in range(index - 1, max(-1, index - 5), -1) if i not in margins), None)
    after = next(
        (i for i in range(index + 1, min(len(blocks), index + 5)) if i not in margins), None
    )
    if before is None or after is None or blocks[index].text[:1].islower():
        return False
    text, following = blocks[before].text, blocks[after].text
    return (
        len(text) > 30
        and not ends_with_stop(text)
        and following[:1].islower()
        and not opens_item(following)
    )
