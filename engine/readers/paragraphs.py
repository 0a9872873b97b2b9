"""From a paragraph as a file holds it to tidy blocks."""

import re
from collections.abc import Sequence
from itertools import groupby

from engine.document import HEADINGS, Block, Kind, Origin, shifted
from engine.readers.decoding import cleaned
from engine.readers.numbering import BULLET
from engine.text.characters import ends_with_stop, one_line
from engine.text.furniture import CAPTION
from engine.text.markers import opens_item

FULL_LINE = 55
HEADING_LENGTH = 120

_UNSTYLED_HEADING_LEVEL = 3


def is_closed(text: str) -> bool:
    """Whether a line ends as a sentence or a clause does."""
    ending = text[-12:].rstrip("⁰¹²³⁴⁵⁶⁷⁸⁹ ")
    return ending.endswith((":", ";")) or ends_with_stop(ending)


def paragraph_blocks(raw: Block, label: str = "", *, bold: bool = False) -> list[Block]:
    """Tidy a paragraph whose text may hold line breaks, and put its list `label` in front.

    A short line that is all `bold` is a heading made without a heading style.
    """
    if not raw.origins:
        raw = Block(cleaned(raw.text), raw.kind, raw.level)
    blocks = _broken(raw) if "\n" in raw.text else [_tidied(raw)]
    if not blocks or not (first := blocks[0]).text:
        return []
    if first.kind in HEADINGS and _is_paragraph(first.text):
        first = first._replace(kind=Kind.BODY, level=0)
    elif bold and len(blocks) == 1 and label != BULLET and _reads_as_heading(first):
        first = first._replace(kind=Kind.HEADING, level=_UNSTYLED_HEADING_LEVEL)
    if label and (label := " ".join(one_line(label).split())):
        first = join([Block(label, first.kind, first.level), first], " ")
    blocks[0] = first
    return blocks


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
    origins = []
    shift = 0
    for block in blocks:
        origins += shifted(block.origins, shift)
        shift += len(block.text) + len(gap)
    text = gap.join([block.text for block in blocks])
    return Block(text, blocks[0].kind, blocks[0].level, origins=tuple(origins))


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
    text, kind, level, _, origins, _ = line
    is_code = kind is Kind.CODE
    if "\t" in text:
        kind = Kind.TABLE if kind is Kind.BODY and _has_last_column(text.strip()) else kind
        text = text.replace("\t", "    " if is_code and not origins else " ")
    text = one_line(text)
    kept = text.rstrip(" \xa0\u200b\ufeff").rstrip()
    end = len(kept)
    kept = kept if is_code else kept.lstrip()
    if not (origins or is_code) and "  " in kept:
        kept = " ".join(filter(None, kept.split(" ")))
    if kept == line.text:
        return line
    if len(origins) == 1 and origins[0][:2] == (0, len(text)):  # as most are, and quicker
        origins = (Origin(0, len(kept), origins[0].part, origins[0].offset + end - len(kept)),)
    elif origins:
        origins = line.cut(end - len(kept), end).origins
    return Block(kept, kind, level, False, origins)


def _has_last_column(line: str) -> bool:
    """A short stretch after the last tab, as a page number or a price is set."""
    head, _, column = line.rpartition("\t")
    return 12 <= len(head) <= 150 and len(column) <= 40 and not is_closed(line)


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
