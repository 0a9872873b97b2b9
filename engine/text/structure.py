"""Tell body text from the rest, by wording and repetition. Every reader ends with this pass."""

import re
from collections.abc import Iterator, Sequence

from engine.document import Block, Kind
from engine.progress import Progress
from engine.text.furniture import mark_contents, mark_gutenberg, mark_single_lines
from engine.text.headings import mark_headings
from engine.text.pages import mark_continuations, mark_page_furniture
from engine.text.references import mark_references
from engine.text.speakers import with_speakers_apart

LONGEST_BLOCK = 10_000  # characters; Qt lays out a whole paragraph at every change
CUTS = (re.compile(r".*(?:\w{4}[.?!][\"”»]? (?=[A-ZА-Я\"“«])|。)"), re.compile(r".*\s"))
PASSES = (
    mark_gutenberg,
    mark_single_lines,
    mark_page_furniture,
    mark_contents,
    mark_references,
    mark_headings,
    mark_continuations,
)


def classify(blocks: Sequence[Block], progress: Progress) -> tuple[Block, ...]:
    """Give each body block its true kind. Text is never dropped, but a block may be cut in two."""
    marked = with_speakers_apart(list(blocks))
    for mark in progress.over(PASSES):
        mark(marked)
    if not any(block.kind is Kind.BODY and block.text for block in marked):
        marked = [block._replace(kind=Kind.BODY, level=0) for block in blocks]
    if all(len(block.text) <= LONGEST_BLOCK for block in marked):
        return tuple(marked)
    return tuple(part for block in progress.over(marked) for part in _parts(block))


def _parts(block: Block) -> Iterator[Block]:
    """A giant block in parts, cut after a sentence or at least after a word."""
    start, text = 0, block.text
    while len(text) - start > LONGEST_BLOCK:
        window = (start + LONGEST_BLOCK // 4, start + LONGEST_BLOCK // 2)
        found = CUTS[0].match(text, *window) or CUTS[1].match(text, *window)
        end = found.end() if found else window[1]
        yield block.cut(start, end - text[end - 1].isspace())._replace(
            continues=block.continues or start > 0
        )
        start = end
    yield block.cut(start, len(text))._replace(continues=True) if start else block
