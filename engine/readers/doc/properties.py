"""Which properties each stretch of a Word 97–2003 file has, still as the file spells them."""

import struct
from bisect import bisect_right
from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise

from engine.progress import Progress
from engine.readers.doc.file import BinaryFile, Table, counted, number, spans

_PAGE = 512
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)


class Property(IntEnum):
    DELETED = 0x0800
    BOLD = 0x0835
    HIDDEN = 0x083C
    SCRIPT = 0x2A48
    RUN_STYLE = 0x4A30
    FONT = 0x4A4F
    SYMBOL = 0x6A09
    PARAGRAPH_STYLE = 0x4600
    OUTLINE_LEVEL = 0x2640
    LIST = 0x460B
    LIST_DEPTH = 0x260A
    DROP_CAP = 0x442C
    IN_TABLE = 0x2416
    TABLE_DEPTH = 0x6649
    ENDS_ROW = 0x2417
    ENDS_INNER_CELL = 0x244B
    ENDS_INNER_ROW = 0x244C
    STORED_ELSEWHERE = 0x6646
    TABLE_DEFINITION = 0xD608


def values(properties: bytes, data: bytes = b"") -> dict[int, int]:
    """The last value given to each property of a fixed size. A long list lies in `data`."""
    found: dict[int, int] = {}
    at = 0
    while at + 2 < len(properties):
        code = number(properties[at : at + 2])
        at += 2
        if size := _OPERAND_SIZES[code >> 13]:
            found[code] = number(properties[at : at + size])
        else:
            is_long = code == Property.TABLE_DEFINITION
            size = 1 + number(properties[at : at + 1 + is_long])
        at += size
    if Property.STORED_ELSEWHERE in found:
        found |= values(counted(data, found[Property.STORED_ELSEWHERE]))
    return found


class Stretches:
    """The text cut where the properties of its runs, or of its paragraphs, change."""

    def __init__(self, file: BinaryFile, pages: Table, progress: Progress) -> None:
        numbers = {number(entry) & 0x3FFFFF for _, _, entry in spans(file.table(pages), 4)}
        stored = sorted(
            one for page in progress.over(numbers) for one in _on_page(file.main, page, pages)
        )
        self._ends: list[int] = []
        self._properties: list[bytes] = []
        for piece in progress.over(file.pieces):
            index, at = bisect_right(stored, piece.start, key=lambda one: one[0]), piece.start
            while at < piece.end:
                end, properties = stored[index] if index < len(stored) else (piece.end, b"")
                index, at = index + 1, min(end, piece.end)
                self._ends.append(piece.position + (at - piece.start) // piece.width)
                self._properties.append(properties + piece.properties)

    def at(self, position: int) -> tuple[int, bytes]:
        """Where the stretch that holds a position ends, and its properties."""
        index = bisect_right(self._ends, position)
        return max(self._ends[index], position + 1), self._properties[index]


def _on_page(main: bytes, page_number: int, kind: Table) -> Iterator[tuple[int, bytes]]:
    """The byte at which each stretch ends, and its properties."""
    page = main[page_number * _PAGE : (page_number + 1) * _PAGE]
    count = page[_PAGE - 1]
    offsets = page[4 * count + 4 :: 1 if kind is Table.RUN_PAGES else 13]
    bounds = struct.unpack_from(f"<{count + 1}I", page)
    for (start, end), offset in zip(pairwise(bounds), offsets, strict=False):
        if start < end:
            yield end, _stored_at(page, 2 * offset, kind) if offset else b""


def _stored_at(page: bytes, at: int, kind: Table) -> bytes:
    if kind is Table.RUN_PAGES:
        return page[at + 1 : at + 1 + page[at]]
    start, size = (at + 1, 2 * page[at] - 1) if page[at] else (at + 2, 2 * page[at + 1])
    # A paragraph's list opens with the number of its style, which lacks only the code.
    return Property.PARAGRAPH_STYLE.to_bytes(2, "little") + page[start : start + size]
