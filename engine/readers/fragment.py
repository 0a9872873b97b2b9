"""Formatted text from the clipboard. The reader chose it, so none of what shows is left out."""

from itertools import groupby

from engine.document import Block, Document, Kind
from engine.limits import MAX_CHARACTERS
from engine.messages import Message, SkimlightError
from engine.progress import Progress
from engine.readers.decoding import cleaned
from engine.readers.finishing import finished
from engine.readers.html.flow import flow
from engine.readers.html.tree import parse
from engine.readers.paragraphs import unwrapped
from engine.readers.plain import from_text

_STRUCTURE = ("h1", "h2", "h3", "h4", "h5", "h6", "li", "table", "figcaption")
_WIDEST_WRAP = 130


def from_fragment(name: Message, text: str, html: str | None, progress: Progress) -> Document:
    """Markup that only wraps the lines adds nothing, and then the plain text is read."""
    blocks = _formatted(name, html or "", cleaned(text), progress)
    return finished(blocks, progress) if blocks else from_text(text, progress)


def _formatted(name: Message, html: str, text: str, progress: Progress) -> list[Block]:
    if not html or len(html) > MAX_CHARACTERS:
        return []
    try:
        root = parse(cleaned(html), name)
    except SkimlightError:
        return []
    blocks = flow(root, progress, keep_markers=True)
    has_structure = next(root.iter(*_STRUCTURE), None) is not None
    if text.strip() and not has_structure and all(block.level == 0 for block in blocks):
        return []
    if _letters(text) > sum(_letters(block.text) for block in blocks):
        return []
    return _lines_rejoined(blocks)


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _lines_rejoined(blocks: list[Block]) -> list[Block]:
    """Viewers and editors copy each line of a hard-wrapped text as a paragraph of its own."""
    found: list[Block] = []
    for is_line, group in groupby(blocks, _may_be_a_line):
        run = list(group)
        found += unwrapped(run) if is_line else run
    return found


def _may_be_a_line(block: Block) -> bool:
    return block.kind is Kind.BODY and len(block.text) <= _WIDEST_WRAP and block.text[0] != "•"
