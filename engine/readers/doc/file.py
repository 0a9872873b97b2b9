"""The streams of a Word 97–2003 file, the tables that its header points to, and its text."""

import re
import struct
from collections.abc import Iterator
from enum import IntEnum
from io import BytesIO
from itertools import accumulate, pairwise
from typing import NamedTuple

from olefile import OleFileIO

from engine.limits import MAX_CHARACTERS, too_long
from engine.messages import Message
from engine.readers import refusals
from engine.readers.source import Source

_WORD_97 = 0xC0
_ENCRYPTED, _SECOND_TABLE = 0x0100, 0x0200
_STORY_LENGTHS, _TABLE_PLACES = 0x4C, 0x9A
_ONE_BYTE_TEXT = 1 << 30
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
# A piece may name one property by a short code: deleted, bold, hidden, raised.
_SHORT_CODES = {0x41: 0x0800, 0x55: 0x0835, 0x5C: 0x083C, 0x68: 0x2A48}


class Table(IntEnum):
    """By their order in FibRgFcLcb97."""

    STYLES = 1
    RUN_PAGES = 12
    PARAGRAPH_PAGES = 13
    FONTS = 15
    PIECES = 33
    ANCHORS = 40
    BOXES = 56
    LISTS = 73
    LIST_INSTANCES = 74


class Stories(NamedTuple):
    """Where each lies in the text."""

    body: range
    footnotes: range
    margins: range
    macros: range
    comments: range
    endnotes: range
    boxes: range
    margin_boxes: range


class Piece(NamedTuple):
    """A stretch of the text: where its bytes lie, and how many make a character.

    `properties` were given to it after a quick save.
    """

    position: int
    start: int
    end: int
    width: int
    properties: bytes


class BinaryFile:
    """`text` has one character for each UTF-16 unit, since that is what positions count."""

    def __init__(self, source: Source) -> None:
        with OleFileIO(BytesIO(source.data)) as container:
            self.main: bytes = container.openstream("WordDocument").read()
            if len(self.main) < container.get_size("WordDocument"):
                raise refusals.cut_short(source.name)
            self.tables: bytes = container.openstream(_table_name(self.main, source.name)).read()
            self.data: bytes = (
                container.openstream("Data").read() if container.exists("Data") else b""
            )
        self.pieces = list(self._pieces())
        if sum((one.end - one.start) // one.width for one in self.pieces) > MAX_CHARACTERS:
            raise too_long(source.name)
        self.text = "".join(map(self._decoded, self.pieces))
        bounds = accumulate(struct.unpack_from("<8I", self.main, _STORY_LENGTHS), initial=0)
        whole = range(len(self.text))
        self.stories = Stories(*(whole[start:end] for start, end in pairwise(bounds)))

    def place(self, table: Table) -> tuple[int, int]:
        """Where a table starts, and its size."""
        return struct.unpack_from("<II", self.main, _TABLE_PLACES + 8 * table)

    def table(self, table: Table) -> bytes:
        at, size = self.place(table)
        return self.tables[at : at + size]

    def _pieces(self) -> Iterator[Piece]:
        table, at, additions = self.table(Table.PIECES), 0, []
        while table[at] == 1:
            additions.append(counted(table, at + 1))
            at += 3 + len(additions[-1])
        (size,) = struct.unpack_from("<I", table, at + 1)
        for first, last, entry in spans(table[at + 5 : at + 5 + size], 8):
            place, code = struct.unpack("<2xIH", entry)
            width = 1 if place & _ONE_BYTE_TEXT else 2
            start = (place ^ _ONE_BYTE_TEXT) // 2 if width == 1 else place
            end = start + (last - first) * width
            if not start <= end <= len(self.main):
                raise ValueError("a piece of the text lies outside the file")
            added = additions[code >> 1] if code & 1 else _short_property(code)
            yield Piece(first, start, end, width, added)

    def _decoded(self, piece: Piece) -> str:
        data = self.main[piece.start : piece.end]
        if piece.width == 1:
            return data.decode("cp1252", "replace")
        text = data.decode("utf-16-le", "surrogatepass")
        return text if 2 * len(text) == len(data) else _ASTRAL.sub(_halves, text)


def spans(table: bytes, entry_size: int) -> Iterator[tuple[int, int, bytes]]:
    """A PLC: positions, then an entry for the span between each two of them."""
    count = max(len(table) - 4, 0) // (4 + entry_size)
    positions = struct.unpack_from(f"<{count + 1}I", table) if count else ()
    for index, (start, end) in enumerate(pairwise(positions)):
        at = 4 * (count + 1) + index * entry_size
        yield start, end, table[at : at + entry_size]


def counted(data: bytes, at: int, width: int = 1) -> bytes:
    """The items of `width` bytes that follow a two-byte count of them."""
    return data[at + 2 : at + 2 + width * number(data[at : at + 2])]


def number(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _table_name(main: bytes, name: str) -> str:
    version, flags = struct.unpack_from("<2xH6xH", main)
    if flags & _ENCRYPTED:
        raise refusals.locked(name)
    if version < _WORD_97:
        raise refusals.foreign(name, Message("a document from Word 95 or earlier"))
    return "1Table" if flags & _SECOND_TABLE else "0Table"


def _short_property(code: int) -> bytes:
    full = _SHORT_CODES.get(code >> 1 & 0x7F)
    return struct.pack("<HB", full, code >> 8) if full else b""


def _halves(character: re.Match[str]) -> str:
    return "".join(map(chr, struct.unpack("<2H", character[0].encode("utf-16-le"))))
