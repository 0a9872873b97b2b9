"""Word 97–2003 files. anydoc reads the body, once what it would wrongly show has been blanked.

It skips text boxes and running heads, which are read here. Offsets are those of [MS-DOC].
"""

import re
import struct
from bisect import bisect_right
from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate, pairwise
from typing import NamedTuple

from olefile import OleFileIO

from engine.document import Block, Document, Kind
from engine.limits import MAX_CHARACTERS, check_undecoded, too_long
from engine.messages import Message
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.converted import converted_blocks
from engine.readers.paragraphs import finished, paragraph_blocks
from engine.readers.source import Source

_WORD_97 = 0xC0
_ENCRYPTED, _SECOND_TABLE = 0x0100, 0x0200
_STORY_LENGTHS, _FORMAT_PAGES, _PIECE_TABLE, _LIST_INSTANCES = 0x4C, 0xFA, 0x1A2, 0x2EA
_HEADER_STORY, _TEXT_BOX_STORY = 2, 6
_ONE_BYTE_TEXT = 1 << 30
_PAGE = 512

_DELETED, _HIDDEN, _STRUCK, _DOUBLY_STRUCK, _SCRIPT = 0x0800, 0x083C, 0x0837, 0x2A53, 0x2A48
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)

_BLANK = 0x1F  # an optional hyphen, which shows nothing
_STRUCTURAL = frozenset({0x02, 0x07, 0x0C, 0x13, 0x14, 0x15})  # notes, cells, sections, fields
_FIELD_CODE = re.compile("\x13[^\x13-\x15]*[\x14\x15]?|[\x15\x1f]")


class _Piece(NamedTuple):
    """A stretch of the text: where its bytes lie, and how many make a character."""

    start: int
    end: int
    width: int


def read(source: Source, progress: Progress) -> Document:
    file = BytesIO(source.data)
    with OleFileIO(file, write_mode=True) as container:
        stream = bytearray(container.openstream("WordDocument").read())
        if len(stream) < container.get_size("WordDocument"):
            raise refusals.cut_short(source.name)
        table = container.openstream(_table_name(stream, source.name)).read()
        _check_list_count(stream, table, source.name)
        pieces = list(_pieces(stream, table))
        if sum(piece.end - piece.start for piece in pieces) > 2 * MAX_CHARACTERS:
            raise too_long(source.name)
        check_undecoded(source.name, b"".join(stream[start:end] for start, end, _ in pieces))
        _blank_unseen(stream, table, sorted(pieces), progress)
        container.write_stream("WordDocument", bytes(stream))
        blocks = converted_blocks(source.name, file.getvalue(), "doc", progress)
    stories = _stories(stream, pieces)
    blocks += _story_blocks(stories[_TEXT_BOX_STORY], Kind.BODY)
    blocks += dict.fromkeys(_story_blocks(stories[_HEADER_STORY], Kind.FURNITURE))
    return finished(blocks, progress)


def _table_name(stream: bytearray, name: str) -> str:
    version, flags = struct.unpack_from("<2xH6xH", stream)
    if flags & _ENCRYPTED:
        raise refusals.locked(name)
    if version < _WORD_97:
        raise refusals.foreign(name, Message("a document from Word 95 or earlier"))
    return "1Table" if flags & _SECOND_TABLE else "0Table"


def _check_list_count(stream: bytearray, table: bytes, name: str) -> None:
    """anydoc reserves memory by this count unchecked, and aborts if there is too little."""
    at, size = struct.unpack_from("<II", stream, _LIST_INSTANCES)
    if size and int.from_bytes(table[at : at + 4], "little") > len(table):
        raise refusals.damaged(name)


def _pieces(stream: bytearray, table: bytes) -> Iterator[_Piece]:
    (at,) = struct.unpack_from("<I", stream, _PIECE_TABLE)
    while table[at] == 1:
        at += 3 + struct.unpack_from("<H", table, at + 1)[0]
    count = (struct.unpack_from("<I", table, at + 1)[0] - 4) // 12
    positions = struct.unpack_from(f"<{count + 1}I", table, at + 5)
    for index, (first, last) in enumerate(pairwise(positions)):
        (place,) = struct.unpack_from("<2xI", table, at + 9 + 4 * count + 8 * index)
        start, width = ((place ^ _ONE_BYTE_TEXT) // 2, 1) if place & _ONE_BYTE_TEXT else (place, 2)
        yield _Piece(start, min(start + max(last - first, 0) * width, len(stream)), width)


def _blank_unseen(
    stream: bytearray, table: bytes, pieces: list[_Piece], progress: Progress
) -> None:
    at, size = struct.unpack_from("<II", stream, _FORMAT_PAGES)
    count = (size - 4) // 8
    for page in progress.over(set(struct.unpack_from(f"<{count}I", table, at + 4 * count + 4))):
        for start, end in _unseen_runs(stream, (page & 0x3FFFFF) * _PAGE):
            index = bisect_right(pieces, start, key=lambda piece: piece.end)
            while index < len(pieces) and (piece := pieces[index]).start < end:
                _blank(stream, range(max(start, piece.start), min(end, piece.end), piece.width))
                index += 1


def _blank(stream: bytearray, places: range) -> None:
    for at in places:
        if int.from_bytes(stream[at : at + places.step], "little") not in _STRUCTURAL:
            stream[at : at + places.step] = _BLANK.to_bytes(places.step, "little")


def _unseen_runs(stream: bytearray, page: int) -> Iterator[tuple[int, int]]:
    """The runs on a page of formatting that are deleted or hidden.

    On the way, superscript is rewritten as strike-through, which `converted_blocks` expects.
    """
    count = stream[page + _PAGE - 1]
    bounds = struct.unpack_from(f"<{count + 1}I", stream, page)
    offsets = stream[page + 4 * count + 4 : page + 5 * count + 4]
    unseen = set()
    for offset in set(offsets) - {0}:
        for at, code in _properties(stream, page + 2 * offset):
            if code in (_DELETED, _HIDDEN) and stream[at + 2] & 1:
                unseen.add(offset)
            elif code in (_STRUCK, _DOUBLY_STRUCK):
                stream[at + 2] = 0
            elif code == _SCRIPT and stream[at + 2] == 1:
                struct.pack_into("<H", stream, at, _STRUCK)
    return (run for run, offset in zip(pairwise(bounds), offsets, strict=True) if offset in unseen)


def _properties(stream: bytearray, start: int) -> Iterator[tuple[int, int]]:
    at, end = start + 1, start + 1 + stream[start]
    while at + 2 < end:
        (code,) = struct.unpack_from("<H", stream, at)
        yield at, code
        at += 2 + (_OPERAND_SIZES[code >> 13] or 1 + stream[at + 2])


def _stories(stream: bytearray, pieces: list[_Piece]) -> list[str]:
    """The body, footnotes, headers and so on follow one another, counted in UTF-16 units."""
    units = b"".join(
        stream[start:end].decode("cp1252", "replace").encode("utf-16-le")
        if width == 1
        else stream[start:end]
        for start, end, width in pieces
    )
    bounds = accumulate(struct.unpack_from("<7I", stream, _STORY_LENGTHS), initial=0)
    return [units[2 * a : 2 * b].decode("utf-16-le", "replace") for a, b in pairwise(bounds)]


def _story_blocks(story: str, kind: Kind) -> list[Block]:
    text = _FIELD_CODE.sub("", story).replace("\x1e", "-").replace("\v", "\n")
    paragraphs = re.split("[\r\x07]", text)
    return [block for one in paragraphs for block in paragraph_blocks(Block(one, kind))]
