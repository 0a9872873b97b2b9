"""From a file's blocks to its Document."""

from collections.abc import Iterable

from engine.document import HEADINGS, Block, Document, Kind
from engine.messages import Message
from engine.progress import Progress
from engine.readers.paragraphs import FULL_LINE, HEADING_LENGTH, is_closed
from engine.text.structure import classify

_COVER_LINES = 12


def finished(blocks: list[Block], progress: Progress, notes: Iterable[Message] = ()) -> Document:
    if not blocks:
        return Document(notes=tuple(notes))
    return Document(classify(_titled(blocks), progress), notes=tuple(notes))


def set_aside(blocks: Iterable[Block], kind: Kind) -> list[Block]:
    return [block._replace(kind=kind, level=0) for block in blocks]


def back_matter(footnotes: Iterable[Block], margins: Iterable[Block]) -> list[Block]:
    """What follows a word processor's text: its notes, then each header and footer once."""
    distinct = {block.text: block for block in margins}
    return set_aside(footnotes, Kind.FOOTNOTE) + set_aside(distinct.values(), Kind.FURNITURE)


def without_cover(blocks: list[Block]) -> list[Block]:
    """Set aside the short lines above the first real paragraph: names, dates and the imprint."""
    opening = blocks[: max(_COVER_LINES, len(blocks) // 10)]
    paragraphs = (b.kind is Kind.BODY and len(b.text) > HEADING_LENGTH for b in opening)
    end = next((at for at, is_paragraph in enumerate(paragraphs) if is_paragraph), 0)
    return [
        block._replace(kind=Kind.FURNITURE) if at < end and _is_label(block) else block
        for at, block in enumerate(blocks)
    ]


def _is_label(block: Block) -> bool:
    return block.kind is Kind.BODY and len(block.text) < FULL_LINE and not is_closed(block.text)


def _titled(blocks: list[Block]) -> list[Block]:
    """An opening heading that outranks all the others is the title."""
    first = blocks[0]
    rivals = (block for block in blocks[1:] if block.kind in HEADINGS)
    if first.kind is Kind.HEADING and all(rival.level > first.level for rival in rivals):
        return [first._replace(kind=Kind.TITLE, level=0), *blocks[1:]]
    return blocks
