"""Write paragraphs out as blocks, with lines joined and divided words made whole."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.document import Block, Kind, shifted
from engine.progress import Progress
from engine.readers.pdf.headings import DEEPEST
from engine.readers.pdf.lines import Line, Paragraph
from engine.text.characters import UNSPACED, one_line
from engine.text.hyphens import HYPHENS, Hyphens, ends_in_hyphen

ABSTRACT = re.compile(r"(?i:abstract|аннотация|аңдатпа) ?[.:—–]\s?(?=\w)")
ADDRESS = re.compile(r"(?:://|www\.|@)\S*$")
REST_OF_ADDRESS = re.compile(r"[a-z\d]\S*[./_=-]\w")


@dataclass(eq=False)
class Draft:
    """A block in the making."""

    kind: Kind
    level: int
    continues: bool
    lines: list[Line] = field(default_factory=list)


def blocks_of(paragraphs: Sequence[Paragraph], progress: Progress) -> list[Block]:
    hyphens = Hyphens(
        "\n".join([line.text for paragraph in paragraphs for line in paragraph.lines])
    )
    drafts: list[Draft] = []
    draft_of: dict[Paragraph, Draft] = {}
    latest: dict[Kind, Draft] = {}
    for paragraph in progress.over(paragraphs):
        lines = paragraph.lines.copy()
        if end := _run_in_heading(paragraph):
            level = 1 if ABSTRACT.match(paragraph.text) else DEEPEST
            heading = lines[0].cut(0, len(lines[0].text[:end].rstrip(" :—–")))
            drafts.append(Draft(Kind.HEADING, level, False, [heading]))
            lines[0] = lines[0].cut(end)
        draft = draft_of[paragraph.follows] if paragraph.follows else None
        # A block can only continue the last of its kind; an earlier one takes the text itself.
        interrupted = draft is not None and draft is latest[draft.kind] and draft is not drafts[-1]
        if draft and interrupted:
            _finish_word(draft.lines, lines)
        if draft is None or (interrupted and lines):
            draft = latest[paragraph.kind] = Draft(paragraph.kind, paragraph.level, interrupted)
            drafts.append(draft)
        draft.lines += lines
        draft_of[paragraph] = draft
    return [_block(draft, hyphens) for draft in progress.over(drafts)]


def _run_in_heading(paragraph: Paragraph) -> int:
    """Where the text starts in a paragraph whose heading shares its first line."""
    first = paragraph.lines[0]
    if paragraph.kind is not Kind.BODY or paragraph.follows:
        return 0
    abstract = ABSTRACT.match(first.text)
    return abstract.end() if abstract else first.run_in


def _finish_word(earlier: list[Line], later: list[Line]) -> None:
    """Blocks are read with a space between them, so the rest of a divided word moves up."""
    if earlier[-1].text.endswith(HYPHENS) and earlier[-1].text[-2:-1].strip():
        line = later.pop(0)
        word = line.text.split()[0]
        earlier.append(line.cut(0, len(word)))
        if len(line.text) > len(word) + 1:
            later.insert(0, line.cut(len(word) + 1))


def _block(draft: Draft, hyphens: Hyphens) -> Block:
    parts, origins, length = [], [], 0
    for line, following in zip(draft.lines, [*draft.lines[1:], None], strict=True):
        text = _ended(line.text, following.text, hyphens) if following else line.text
        origins += shifted(line.origins, length)
        length += len(text)
        if origins and origins[-1].end > length:
            last = origins.pop()
            origins += [last._replace(end=length)] if last.start < length else []
        parts.append(text)
    text = one_line("".join(parts).replace("\t", " "))
    return Block(text, draft.kind, draft.level, draft.continues, tuple(origins))


def _ended(line: str, following: str, hyphens: Hyphens) -> str:
    """A line with whatever should stand between it and the next."""
    last = line[-1]
    if last.isalpha():
        return line if UNSPACED.match(last) and UNSPACED.match(following) else line + " "
    if last in "/.-_=@" and ADDRESS.search(line[-120:]):
        if line.endswith(("-", "//", "www.", "@")) or REST_OF_ADDRESS.match(following[:60]):
            return line
    elif ends_in_hyphen(line):
        return line[:-1] + hyphens.joint(line[:-1], following)
    closed_up = last in "-–—/" and line[-2:-1].strip() and following[0].isalnum()
    return line if closed_up or last in "。，、；：" else line + " "
