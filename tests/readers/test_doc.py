"""Parts of [MS-DOC] that only Word itself writes, set into a file that LibreOffice saved."""

import struct
from io import BytesIO
from pathlib import Path

from olefile import OleFileIO

from engine.readers.doc.properties import values
from tests.readers.files import read

LEASE = (Path(__file__).parent / "fixtures" / "lease.doc").read_bytes()
PIECE_TABLE = 0x1A2


def quickly_saved(*pieces, additions=b""):
    """Each piece is a range of the old text, and the code of the property that it gains."""
    file = BytesIO(LEASE)
    with OleFileIO(file, write_mode=True) as container:
        main = bytearray(container.openstream("WordDocument").read())
        table = bytearray(container.openstream("1Table").read())
        (old,) = struct.unpack_from("<I", main, PIECE_TABLE)
        (start,) = struct.unpack_from("<I", table, old + 15)
        positions, entries = [0], b""
        for extent, code in pieces:
            positions.append(positions[-1] + len(extent))
            entries += struct.pack("<HIH", 0, start + 2 * extent.start, code)
        listing = struct.pack(f"<{len(positions)}I", *positions) + entries
        new = additions + struct.pack("<BI", 2, len(listing)) + listing
        at = len(table) - len(new)
        table[at:] = new
        struct.pack_into("<II", main, PIECE_TABLE, at, len(new))
        container.write_stream("WordDocument", bytes(main))
        container.write_stream("1Table", bytes(table))
    return file.getvalue()


def test_a_quick_save_reorders_pieces_and_deletes_or_hides_them():
    boat, house, space, lease = range(4), range(4, 9), range(9, 10), range(10, 15)
    deleted, first_addition = 0x0182, 0x0001
    pieces = (lease, 0), (space, 0), (boat, deleted), (space, first_addition), (house, 0)
    data = quickly_saved(*pieces, additions=b"\x01\x03\x00\x3c\x08\x01")
    assert read("a.doc", data).text == "Lease house"


def test_properties_are_found_past_a_long_table_definition_and_in_the_data_stream():
    definition = struct.pack("<HH", 0xD608, 301) + b"\xff" * 300
    data = b"skip" + struct.pack("<H", len(definition) + 3) + definition + b"\x17\x24\x01"
    assert values(struct.pack("<HI", 0x6646, 4), data) == {0x6646: 4, 0x2417: 1}
