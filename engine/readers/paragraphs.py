"""From a paragraph as a file holds it to tidy blocks, and from those to a Document."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.document import HEADINGS, Block, Document, Kind, Origin
from engine.messages import Message
from engine.progress import Progress
from engine.readers.numbering import BULLET
from engine.text.characters import ends_with_stop, one_line
from engine.text.furniture import CAPTION
from engine.text.markers import opens_item
from engine.text.structure import classify

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LAST_COLUMN = re.compile(r"\S.{11,150}\t[^\t]{1,40}")
_FULL_LINE = 55
_COVER_LINES = 12
_HEADING_LENGTH = 120
_UNSTYLED_HEADING_LEVEL = 3

_STYLE_KINDS = {
    Kind.TITLE: "title",
    Kind.HEADING: "subtitle",
    Kind.CAPTION: "(?:image |table |figure )?caption|illustration",
    Kind.REFERENCE: r"(?:endnote )?bibliography(?: \d)?",
    Kind.FURNITURE: r"(?:toc|contents|index) (?:\d+|heading)|table of (?:figures|authorities)",
    Kind.CODE: "(?:html )?preformatted(?: text)?|source ?code|code(?: block)?",
}


def role_of_style(name: str) -> tuple[Kind, int] | None:
    """The kind and level of a word processor's built-in style. Files name them in English."""
    if heading := re.fullmatch(r"heading ([1-9])", name):
        return Kind.HEADING, int(heading[1])
    kind = next((kind for kind, names in _STYLE_KINDS.items() if re.fullmatch(names, name)), None)
    return (kind, 2 if kind is Kind.HEADING else 0) if kind else None


def set_aside(blocks: Iterable[Block], kind: Kind) -> list[Block]:
    return [block._replace(kind=kind, level=0) for block in blocks]


def raised(text: str) -> str:
    """Superscript figures as such, one for one, so that 10⁶ does not turn into 106."""
    return text if any(map(str.isalpha, text)) else text.translate(_RAISED)


def is_closed(text: str) -> bool:
    """Whether a line ends as a sentence or a clause does."""
    ending = text[-12:].rstrip("⁰¹²³⁴⁵⁶⁷⁸⁹ ")
    return ending.endswith((":", ";")) or ends_with_stop(ending)


def paragraph_blocks(raw: Block, label: str = "", *, bold: bool = False) -> list[Block]:
    """Tidy a paragraph whose text may hold line breaks, and put its list `label` in front.

    A short line that is all `bold` is a heading made without a heading style.
    """
    blocks = _broken(raw) if "\n" in raw.text else [_tidied(raw)]
    if not blocks or not blocks[0].text:
        return []
    first = blocks[0]
    if first.kind in HEADINGS and _is_paragraph(first.text):
        first = first._replace(kind=Kind.BODY, level=0)
    elif bold and len(blocks) == 1 and label != BULLET and _reads_as_heading(first):
        first = first._replace(kind=Kind.HEADING, level=_UNSTYLED_HEADING_LEVEL)
    if label := " ".join(one_line(label).split()):
        first = first._replace(text=f"{label} ", origins=()).joined(first)
    return [first, *blocks[1:]]


def unwrapped(lines: Sequence[Block]) -> list[Block]:
    """Join the lines that were broken in mid-sentence only to fit a width."""
    groups = [[lines[0]]]
    for line in lines[1:]:
        if line.kind is groups[-1][-1].kind is Kind.BODY and _wraps(groups[-1][-1].text, line.text):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [join(group, " ") for group in groups]


def join(blocks: Sequence[Block], gap: str) -> Block:
    """Several blocks as one, of the kind of the first."""
    if len(blocks) == 1:
        return blocks[0]
    origins: list[Origin] = []
    shift = 0
    for block in blocks:
        origins += (o._replace(start=o.start + shift, end=o.end + shift) for o in block.origins)
        shift += len(block.text) + len(gap)
    text = gap.join([block.text for block in blocks])
    return blocks[0]._replace(text=text, origins=tuple(origins))


def without_cover(blocks: list[Block]) -> list[Block]:
    """Set aside the short lines above the first real paragraph: names, dates and the imprint."""
    opening = blocks[: max(_COVER_LINES, len(blocks) // 10)]
    paragraphs = (b.kind is Kind.BODY and len(b.text) > _HEADING_LENGTH for b in opening)
    end = next((at for at, is_paragraph in enumerate(paragraphs) if is_paragraph), 0)
    return [
        block._replace(kind=Kind.FURNITURE) if at < end and _is_label(block) else block
        for at, block in enumerate(blocks)
    ]


def finished(blocks: list[Block], progress: Progress, notes: Iterable[Message] = ()) -> Document:
    if not blocks:
        return Document(notes=tuple(notes))
    return Document(classify(_titled(blocks), progress), notes=tuple(notes))


def _titled(blocks: list[Block]) -> list[Block]:
    """An opening heading that outranks all the others is the title."""
    first = blocks[0]
    rivals = (block for block in blocks[1:] if block.kind in HEADINGS)
    if first.kind is Kind.HEADING and all(rival.level > first.level for rival in rivals):
        return [first._replace(kind=Kind.TITLE, level=0), *blocks[1:]]
    return blocks


def _broken(raw: Block) -> list[Block]:
    lines = [_tidied(raw.cut(*line.span())) for line in re.finditer("(?m)^.*$", raw.text)]
    groups = [list(group) for filled, group in groupby(lines, lambda b: bool(b.text)) if filled]
    if raw.kind is Kind.CODE or not groups:
        return [line for group in groups for line in group]
    if raw.kind in HEADINGS:
        return [join([line for group in groups for line in group], " ")]
    return [block for group in groups for block in unwrapped(group)]


def _tidied(line: Block) -> Block:
    """Text with origins keeps its inner spacing, so that it still matches them one for one."""
    text = one_line(line.text)
    if line.origins and text.strip() == line.text and "\t" not in text:
        return line
    kind = line.kind
    if "\t" in text:
        if kind is Kind.BODY and _LAST_COLUMN.fullmatch(text.strip()) and not is_closed(text):
            kind = Kind.TABLE
        text = text.replace("\t", "    " if kind is Kind.CODE and not line.origins else " ")
    end = len(text.rstrip(" \xa0\u200b\ufeff").rstrip())
    start = 0 if kind is Kind.CODE else len(text) - len(text.lstrip())
    if not line.origins and kind is not Kind.CODE:
        return Block(" ".join(filter(None, text[start:end].split(" "))), kind, line.level)
    line = Block(text, kind, line.level, origins=line.origins)
    return line.cut(start, end) if start or end < len(text) else line


def _is_label(block: Block) -> bool:
    return block.kind is Kind.BODY and len(block.text) < _FULL_LINE and not is_closed(block.text)


def _wraps(line: str, following: str) -> bool:
    carries_on = following[0].islower() or line.endswith(",") or len(line) >= _FULL_LINE
    return carries_on and not is_closed(line) and not opens_item(following)


def _is_paragraph(heading: str) -> bool:
    """Contracts number whole clauses by giving them heading styles."""
    return len(heading) > 2 * _HEADING_LENGTH or (heading.count(" ") >= 12 and is_closed(heading))


def _reads_as_heading(line: Block) -> bool:
    is_sentence = is_closed(line.text) and not line.text.endswith((":", "?"))
    is_short = len(line.text) <= _HEADING_LENGTH and any(map(str.isalpha, line.text))
    return line.kind is Kind.BODY and is_short and not is_sentence and not CAPTION.match(line.text)
