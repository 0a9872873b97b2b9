"""Blocks from anydoc, which parses RTF and DOC.

Only `to_document` is called: it works on bytes in memory and, unlike anydoc's Markdown functions,
has no hosted mode that could upload a file.
"""

from collections.abc import Iterator
from typing import Literal

import anydoc

from engine import limits
from engine.document import Block, Kind
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.numbering import BULLET, spell
from engine.readers.paragraphs import paragraph_blocks, raised, set_aside
from engine.readers.tables import table_blocks

_NUMBER_STYLES = {"lower_alpha": "a", "upper_alpha": "A", "lower_roman": "i", "upper_roman": "I"}


def converted_blocks(
    name: str, data: bytes, format: Literal["doc", "rtf"], progress: Progress
) -> list[Block]:
    """anydoc reports no superscript, so the callers pass it in as strike-through."""
    try:
        document = anydoc.to_document(data, format)
    except anydoc.EncryptedError as error:
        raise refusals.locked(name) from error
    except anydoc.ResourceLimitError as error:
        refusal = limits.nested_too_deeply if "depth" in error.limit else limits.unpacks_too_large
        raise refusal(name) from error
    except anydoc.ConvertError as error:
        raise refusals.damaged(name) from error
    blocks = [block for part in progress.over(document.blocks) for block in _blocks([part])]
    notes = [block for note in document.notes for block in _blocks(note.blocks)]
    return blocks + set_aside(notes, Kind.FOOTNOTE)


def _blocks(parts: list[anydoc.Block], label: str = "") -> list[Block]:
    found: list[Block] = []
    for part in parts:
        if (content := part.content) is not None:
            found += _paragraph(content, part.level or 0, "" if found else label)
        elif (items := part.list) is not None:
            found += _list(items)
        elif (table := part.table) is not None:
            cells = ([slot.cell for slot in row] for row in table.grid)
            found += table_blocks([[_blocks(c.blocks) for c in row if c] for row in cells])
        elif (quoted := part.blocks) is not None:
            found += _blocks(quoted)
        else:
            found += paragraph_blocks(Block(part.text or "", Kind.CODE))
    return found


def _paragraph(content: list[anydoc.Inline], level: int, label: str) -> list[Block]:
    pieces = list(_pieces(content))
    raw = Block("".join(text for text, _ in pieces), Kind.HEADING if level else Kind.BODY, level)
    return paragraph_blocks(raw, label, bold=all(bold or not text.strip() for text, bold in pieces))


def _pieces(content: list[anydoc.Inline]) -> Iterator[tuple[str, bool]]:
    """Each stretch of text, and whether it is bold."""
    for inline in content:
        if inline.kind == "link":
            yield from _pieces(inline.content or [])
        elif inline.kind == "line_break":
            yield "\n", True
        elif inline.kind in ("text", "math"):
            text, style = inline.text or "", inline.style
            yield raised(text) if style and style.strike else text, bool(style and style.bold)


def _list(items: anydoc.List) -> Iterator[Block]:
    style = _NUMBER_STYLES.get(items.marker, "1")
    for number, item in enumerate(items.items, items.start):
        label = BULLET if items.marker == "bullet" else item.marker_label
        yield from _blocks(item.blocks, label or f"{spell(number, style)}.")
