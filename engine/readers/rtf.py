"""Rich Text Format. anydoc reads it, once what it would wrongly show has been taken out."""

import re
from typing import NamedTuple

from engine.document import Document, Kind
from engine.limits import check_undecoded, nested_too_deeply
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.converted import converted_blocks
from engine.readers.paragraphs import finished, set_aside
from engine.readers.source import Source

_TOKEN = re.compile(
    rb"[{}]|\\[\\{}]"
    rb"|\\(v|deleted|plain|super|nosupersub|sub|strike|striked|bin|pict|objdata|(?:head|foot)er[lrf]?)"
    rb"(?![a-zA-Z])(\d{0,9}) ?"
)
_CONTROL_WORD = re.compile(rb"\\([a-zA-Z]+)(-?\d*)|\\.", re.DOTALL)
_MARKUP = re.compile(rb"(?>(?:\\[a-zA-Z]++-?\d*+ ?|[\r\n{}])+)")
_TEXT_WORDS = frozenset(
    b"u par line tab emdash endash bullet lquote rquote ldblquote rdblquote".split()
)
_CODE_PAGE_AND_FONTS = re.compile(
    rb"\{(?>(?:\\[a-z]+\d*|\s)*)"
    rb"(?:\{\\fonttbl(?>(?:[^{}]|\{(?>(?:[^{}]|\{[^{}]*+\})*)\})*)\})?"
)
_LONGEST_PROLOGUE = 500_000
_DEEPEST_GROUP = 256


class _Group(NamedTuple):
    """`output` is where its bytes go: the body, a running head, or nowhere for a picture."""

    output: list[bytes] | None
    hidden: bool = False
    deleted: bool = False


def read(source: Source, progress: Progress) -> Document:
    body, margins = _separated(source, progress)
    check_undecoded(source.name, body, _MARKUP)
    blocks = converted_blocks(source.name, body, "rtf", progress)
    if margins:
        fonts = _prologue(body)
        heads = b"".join([fonts, *(b"{" + b"".join(one) + b"\\par" for one in margins), b"}"])
        distinct = dict.fromkeys(converted_blocks(source.name, heads, "rtf", progress))
        blocks += set_aside(distinct, Kind.FURNITURE)
    return finished(blocks, progress)


def _prologue(data: bytes) -> bytes:
    found = _CODE_PAGE_AND_FONTS.match(data[:_LONGEST_PROLOGUE])
    return found[0] if found else b"{\\rtf1"


def _separated(source: Source, progress: Progress) -> tuple[bytes, list[list[bytes]]]:
    """The body and each header or footer, without pictures, hidden text and tracked deletions."""
    data = source.data
    body: list[bytes] = []
    margins: list[list[bytes]] = []
    groups = [_Group(body)]
    at = data.index(b"{")
    while token := _TOKEN.search(data, at):
        progress.step(at, len(data))
        group = groups[-1]
        word, at, between = token[1], token.end(), data[at : token.start()]
        if group.output is not None:
            unseen = group.hidden or group.deleted
            group.output.append(_formatting_in(between) if unseen else between)
            if not (unseen and token[0] in (b"\\\\", b"\\{", b"\\}")):
                group.output.append(_rewritten(token))
        if token[0] == b"{":
            groups.append(group)
            if len(groups) > _DEEPEST_GROUP:
                raise nested_too_deeply(source.name)
        elif token[0] == b"}":
            groups.pop()
            if len(groups) == 1:
                return b"".join([*body, data[at:]]), margins
            if groups[-1].output is not group.output and groups[-1].output is not None:
                groups[-1].output.append(b"}")
        elif word == b"bin":
            at += int(token[2] or 0)
        elif word and word.startswith((b"header", b"footer")):
            margins.append([])
            groups[-1] = group._replace(output=margins[-1])
        elif word:
            groups[-1] = _changed(group, word, token[2] != b"0")
    raise refusals.cut_short(source.name)


def _changed(group: _Group, word: bytes, on: bool) -> _Group:
    match word:
        case b"v":
            return group._replace(hidden=on)
        case b"deleted":
            return group._replace(deleted=on)
        case b"plain":
            return _Group(group.output)
        case b"pict" | b"objdata":
            return _Group(None)
    return group


def _rewritten(token: re.Match[bytes]) -> bytes:
    """Superscript is passed as strike-through, which is what `converted_blocks` expects."""
    match token[1]:
        case b"super":
            return b"\\strike0 " if token[2] == b"0" else b"\\strike "
        case b"nosupersub" | b"sub" | b"strike" | b"striked" | b"bin":
            return b"\\strike0 "
    return token[0]


def _formatting_in(stretch: bytes) -> bytes:
    controls = _CONTROL_WORD.finditer(stretch)
    kept = (c for c in controls if c[0] == b"\\*" or (c[1] and c[1] not in _TEXT_WORDS))
    return b"".join(control[0] + b" " * bool(control[1]) for control in kept)
