"""The automatic numbering of a Word 97–2003 file ([MS-DOC], section 2.4.6.3)."""

import struct
from io import BytesIO

from engine.readers.doc.file import BinaryFile, Table, number
from engine.readers.numbering import DEPTHS, Level, WordList, coded_level

_ONE_LEVEL = 0x01
_ALL_IN_DIGITS, _OWN_RESTART = 0x04, 0x08
_OWN_START, _OWN_LEVEL = 0x10, 0x20


def lists_of(file: BinaryFile) -> dict[str, WordList]:
    """By the number, from 1, that paragraphs know each by."""
    families = _families(file)
    stream = BytesIO(file.table(Table.LIST_INSTANCES))
    count = number(stream.read(4))
    instances = list(struct.iter_unpack("<I8xB3x", stream.read(16 * count)))
    lists = {}
    for index, (family, overrides) in enumerate(instances, 1):
        lists[str(index)] = WordList(str(family), dict(families.get(family, {})))
        stream.read(4)
        for _ in range(overrides):
            _override(lists[str(index)], stream)
    return lists


def _families(file: BinaryFile) -> dict[int, dict[int, Level]]:
    """The levels of all lists follow the table of them, outside its stated size."""
    at, size = file.place(Table.LISTS)
    stream = BytesIO(file.tables)
    stream.seek(at)
    count = number(stream.read(2)) if size else 0
    return {
        family: {depth: _level(stream) for depth in range(1 if flags & _ONE_LEVEL else DEPTHS)}
        for family, flags in struct.iter_unpack("<I22xBx", stream.read(28 * count))
    }


def _override(found: WordList, stream: BytesIO) -> None:
    start, flags = struct.unpack("<iB3x", stream.read(8))
    depth = flags & 0x0F
    if flags & _OWN_LEVEL:
        found.levels[depth] = _level(stream)
        start = found.levels[depth].start
    if flags & _OWN_START:
        found.restarts[depth] = start


def _level(stream: BytesIO) -> Level:
    start, style, flags, run_size, paragraph_size, restart = struct.unpack(
        "<iBB18xBBBx", stream.read(28)
    )
    stream.read(run_size + paragraph_size)
    text = stream.read(2 * number(stream.read(2))).decode("utf-16-le", "replace")
    return coded_level(style, text, start)._replace(
        all_in_digits=bool(flags & _ALL_IN_DIGITS),
        restarted_above=restart if flags & _OWN_RESTART else DEPTHS,
    )
