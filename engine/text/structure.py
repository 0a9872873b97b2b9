"""Tell body text from the rest, by wording and repetition. Every reader ends with this pass."""

import re
from collections.abc import Iterator, Sequence

from engine.document import Block, Kind
from engine.progress import Progress
from engine.text.contents import mark_contents
from engine.text.front_matter import mark_front_matter
from engine.text.furniture import mark_gutenberg, mark_single_lines
from engine.text.headings import mark_headings
from engine.text.mail import mark_mail
from engine.text.pages import mark_continuations, mark_page_furniture
from engine.text.references import mark_references, name_reference_lists
from engine.text.speakers import mark_speakers

LONGEST_BLOCK = 10_000  # characters; Qt lays out a whole paragraph at every change
SENTENCE_END = re.compile(r"\w{4}[.?!][\"”»]?( )(?=[A-ZА-Я\"“«])|。()")
WORD_END = re.compile(r"(\s)")
PASSES = (
    mark_mail,
    mark_speakers,
    mark_gutenberg,
    mark_single_lines,
    mark_page_furniture,
    mark_contents,
    mark_references,
    mark_headings,
    mark_front_matter,
    name_reference_lists,
    mark_continuations,
)


def classify(blocks: Sequence[Block], progress: Progress) -> tuple[Block, ...]:
    """Give each body block its true kind. Text is never dropped, but a block may be cut in two."""
    marked = list(blocks)
    for mark in progress.in_phases(PASSES):
        mark(marked, progress)
    if not any(block.kind is Kind.BODY and block.text for block in marked):
        marked = [block._replace(kind=Kind.BODY, level=0) for block in blocks]
    if all(len(block.text) <= LONGEST_BLOCK for block in marked):
        return tuple(marked)
    return tuple(part for block in marked for part in _parts(block, progress))


def _parts(block: Block, progress: Progress) -> Iterator[Block]:
    """A giant block halved until it fits, after a sentence or at least after a word."""
    text = block.text
    if len(text) <= LONGEST_BLOCK:
        yield block
        return
    progress.check()
    middle = len(text) // 2
    window = (middle, middle + LONGEST_BLOCK // 4)
    found = SENTENCE_END.search(text, *window) or WORD_END.search(text, *window)
    end, start = found.span(found.lastindex or 0) if found else (middle, middle)
    yield from _parts(block.cut(0, end), progress)
    yield from _parts(block.cut(start, len(text))._replace(continues=True), progress)
