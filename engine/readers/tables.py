"""Tell a table of data, which is set aside row by row, from one that only lays out prose."""

from collections.abc import Sequence

from engine.document import HEADINGS, Block, Kind
from engine.readers.paragraphs import is_closed, join

Cell = Sequence[Block]

CELL_GAP = " | "
_SENTENCE_WORDS = 8
_PARAGRAPH_WORDS = 40
_LABEL_LENGTH = 8


def table_blocks(rows: Sequence[Sequence[Cell]]) -> list[Block]:
    rows = [filled for row in rows if (filled := [cell for cell in row if cell])]
    if all(len(row) == 1 for row in rows):
        return [block for row in rows for block in row[0]]
    blocks = [block for row in rows for cell in row for block in cell]
    prose = sum(len(block.text) for block in blocks if _is_prose(block))
    lays_out = 2 * prose > sum(len(block.text) for block in blocks)
    found = []
    for row in rows:
        least = _SENTENCE_WORDS if lays_out else _PARAGRAPH_WORDS
        if any(_is_prose(block, least) for cell in row for block in cell):
            found += _laid_out(row)
        elif lays_out and len(row) == 1 and row[0][0].kind in HEADINGS:
            found += row[0]
        else:
            found.append(_data_row(row))
    return found


def _is_prose(block: Block, least_words: int = _SENTENCE_WORDS) -> bool:
    words = block.text.count(" ") + 1
    return block.kind is Kind.BODY and (
        words >= _PARAGRAPH_WORDS or (words >= least_words and is_closed(block.text))
    )


def _data_row(row: Sequence[Cell]) -> Block:
    whole = join([join(cell, " ") for cell in row], CELL_GAP)
    return whole._replace(kind=Kind.TABLE, level=0)


def _laid_out(row: Sequence[Cell]) -> list[Block]:
    """Cells of prose stay as they are, and a clause number in the first cell joins its clause."""
    label = row[0][0].text
    if len(row) > 1 and len(row[0]) == 1 and len(label) <= _LABEL_LENGTH and _is_marker(label):
        opening = join([row[0][0], row[1][0]], " ")._replace(kind=row[1][0].kind)
        row = [[opening._replace(level=row[1][0].level), *row[1][1:]], *row[2:]]
    found: list[Block] = []
    for cell in row:
        if len(cell) > 1 or _is_prose(cell[0], least_words=3) or cell[0].kind is Kind.TITLE:
            found += cell
        else:
            found.append(_data_row([cell]))
    return found


def _is_marker(label: str) -> bool:
    return label.endswith(")") or not any(character.isalpha() for character in label[1:])
