"""What pages leave in a text: their numbers, running heads, and paragraphs broken in two."""

import re
from collections import Counter, defaultdict
from itertools import chain, islice, pairwise

from engine.document import Block, Kind
from engine.progress import Progress
from engine.text.characters import OPENING, SOFT_HYPHEN, ends_with_stop
from engine.text.heading_words import PART
from engine.text.hyphens import Hyphens
from engine.text.markers import opens_item
from engine.text.speakers import is_speaker
from engine.text.walking import mark_body, numbered

LONGEST_HEAD = 100
MARGIN_LINES = 2
NEARBY = 5  # blocks
PAGE_NUMBER = re.compile(
    r"[-–—\[( ]{0,3}(?:(?:page|p\.|seite|página|pagina|стр\.?|страница|бет) ?)?\d{1,4}"
    r"(?: ?(?:of|/|из|von|de|sur|di|van) ?\d{1,4}|[- ]бет)?[-–—\]) ]{0,3}",
    re.IGNORECASE,
)
PAGE_LABEL = re.compile(r"\b(?:page|seite|стр\.|страница) \d{1,4}\b|\| \d{1,4}$", re.IGNORECASE)
NUMBERS = re.compile(r"\d+")
INTERRUPTIONS = (Kind.FURNITURE, Kind.FOOTNOTE, Kind.CAPTION)


def with_margins_apart(pages: list[list[str]]) -> list[str]:
    """The lines of all the pages, with blank lines around page numbers and running heads."""
    if len(pages) == 1:
        pages = _cut_at_numbers(pages[0])
    margins = [_margins(page) for page in pages]
    seen = Counter(chain.from_iterable(set(margin.values()) for margin in margins))
    for page, margin in zip(pages, margins, strict=True):
        for index in sorted(margin, reverse=True):
            if seen[margin[index]] > 1 or PAGE_NUMBER.fullmatch(page[index].strip()):
                page[index : index + 1] = ["", page[index], ""]
    return list(chain.from_iterable(pages))


def mark_page_furniture(blocks: list[Block], progress: Progress) -> None:
    """Page numbers, and short lines that keep coming back beside them or in mid-sentence."""
    places = defaultdict(list)
    numbers = set()
    for index, block in numbered(blocks, progress):
        if len(block.text) <= LONGEST_HEAD and _could_be_head(block.text):
            if PAGE_NUMBER.fullmatch(block.text):
                numbers.add(index)
            else:
                places[_pattern(block.text)].append(index)
    repeated = [indexes for indexes in places.values() if len(indexes) > 1]
    margins = numbers.union(*repeated)
    mark_body(blocks, numbers, Kind.FURNITURE)
    for indexes in progress.over(repeated):
        if _is_running_head(blocks, indexes, numbers, margins):
            mark_body(blocks, indexes, Kind.FURNITURE)


def mark_continuations(blocks: list[Block], progress: Progress) -> None:
    """A paragraph that stops in mid-sentence at a page's furniture goes on after it."""
    last = -1
    for index, block in numbered(blocks, progress):
        if block.kind is Kind.BODY:
            if 0 <= last < index - 1 and not block.continues and _goes_on(blocks[last : index + 1]):
                blocks[index] = block._replace(continues=True)
                blocks[last] = _hyphen_softened(blocks[last], block.text)
            last = index
        elif block.kind not in INTERRUPTIONS:
            last = -1


def _cut_at_numbers(lines: list[str]) -> list[list[str]]:
    """Text copied from a PDF has no form feeds, but its page numbers show where pages end."""
    ends = [
        index
        for index, line in enumerate(lines, 1)
        if line and line[-1] in "0123456789-" and PAGE_NUMBER.fullmatch(line.lstrip())
    ]
    return [lines[start:end] for start, end in pairwise([0, *ends, len(lines)])]


def _margins(page: list[str]) -> dict[int, str]:
    """The pattern of each line at the top and bottom that could be a running head."""
    indexes = range(len(page))
    top, bottom = (filter(page.__getitem__, way) for way in (indexes, reversed(indexes)))
    outer = (*islice(top, MARGIN_LINES), *islice(bottom, MARGIN_LINES))
    return {index: _pattern(page[index]) for index in outer if _could_be_head(page[index])}


def _pattern(line: str) -> str:
    return " ".join(NUMBERS.sub("0", line).split())


def _could_be_head(text: str) -> bool:
    return not (ends_with_stop(text) or text.endswith((":", ",", ";")))


def _is_running_head(
    blocks: list[Block], indexes: list[int], numbers: set[int], margins: set[int]
) -> bool:
    text = blocks[indexes[0]].text
    if indexes[-1] - indexes[0] < 2 * (len(indexes) - 1) or text[:1].islower() or opens_item(text):
        return False
    if PAGE_LABEL.search(text):
        return True
    varies = any(blocks[index].text != text for index in indexes)
    if varies and PART.match(text):
        return False
    beside_number = sum(index - 1 in numbers or index + 1 in numbers for index in indexes)
    interrupting = sum(_interrupts(blocks, index, margins) for index in indexes)
    return interrupting * 4 >= len(indexes) or (beside_number * 2 >= len(indexes) and not varies)


def _interrupts(blocks: list[Block], index: int, margins: set[int]) -> bool:
    above = range(index - 1, max(-1, index - NEARBY), -1)
    below = range(index + 1, min(len(blocks), index + NEARBY))
    text = next((blocks[i].text for i in above if i not in margins), "")
    following = next((blocks[i].text for i in below if i not in margins), "")
    return len(text) > 30 and _is_unfinished(text, following) and following[:1].islower()


def _is_unfinished(text: str, following: str) -> bool:
    return not (ends_with_stop(text) or text.endswith(":") or opens_item(following))


def _goes_on(blocks: list[Block]) -> bool:
    """Whether the last of these blocks carries on the first, past those between."""
    first, *between, last = blocks
    if not _is_unfinished(first.text, last.text) or is_speaker(between[-1]):
        return False
    paged = any(PAGE_NUMBER.fullmatch(b.text) or PAGE_LABEL.search(b.text) for b in between)
    return last.text.lstrip(OPENING)[:1].islower() or (paged and len(first.text) > 40)


def _hyphen_softened(block: Block, following: str) -> Block:
    """A soft hyphen tells the reading form that the word is whole without it."""
    text = block.text
    if text.endswith("-") and not Hyphens(f"{text} {following}").joint(text[:-1], following):
        return block._replace(text=text[:-1] + SOFT_HYPHEN)
    return block
