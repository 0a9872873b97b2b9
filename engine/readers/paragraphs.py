"""From a paragraph as a file holds it to tidy blocks."""

import re
from collections.abc import Sequence
from itertools import groupby

from engine.document import HEADINGS, Block, Kind, Origin
from engine.readers.decoding import cleaned
from engine.readers.numbering import BULLET
from engine.text.characters import ends_with_stop, one_line
from engine.text.furniture import CAPTION
from engine.text.markers import opens_item

FULL_LINE = 55
HEADING_LENGTH = 120

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LAST_COLUMN = re.compile(r"\S.{11,150}\t[^\t]{1,40}")
_UNSTYLED_HEADING_LEVEL = 3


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
    if not (raw.origins or raw.text.isprintable()):
        raw = raw._replace(text=cleaned(raw.text))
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


def _wraps(line: str, following: str) -> bool:
    carries_on = following[0].islower() or line.endswith(",") or len(line) >= FULL_LINE
    return carries_on and not is_closed(line) and not opens_item(following)


def _is_paragraph(heading: str) -> bool:
    """Contracts number whole clauses by giving them heading styles."""
    return len(heading) > 2 * HEADING_LENGTH or (heading.count(" ") >= 12 and is_closed(heading))


def _reads_as_heading(line: Block) -> bool:
    is_sentence = is_closed(line.text) and not line.text.endswith((":", "?"))
    is_short = len(line.text) <= HEADING_LENGTH and any(map(str.isalpha, line.text))
    return line.kind is Kind.BODY and is_short and not is_sentence and not CAPTION.match(line.text)
