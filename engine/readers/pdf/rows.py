"""Join the pieces of each line, but never across the gutter between two columns."""

import re
from collections import Counter
from itertools import pairwise

from engine.document import shifted
from engine.readers.pdf.lines import Line
from engine.readers.pdf.spelling import lost_ligature
from engine.readers.pdf.textlayer import GAP
from engine.readers.pdf.wording import LABEL, LOOSE_MARK, RAISED

CELL_GAP = 1.2  # ems
RUN_IN_GAP = 1.8  # ems
MOST_STRAYS = 300  # in one line
COLUMN_LETTERS = 22  # a shorter piece is more likely a table's cell than a column's line
CLINGS = re.compile(rf"[,.;)]|{LOOSE_MARK}")
RUN_IN_NAME = re.compile(r"[^\W\d_a-zа-я][\w-]{2,25}(?: [\w-]{1,25}){0,4}")


def joined(pieces: list[Line]) -> list[Line]:
    """Pieces are joined if drawn in turn, or if they touch."""
    gutters = _gutters(pieces)
    lines: list[Line] = []
    for piece in pieces:
        if lines and _is_drop_capital(lines[-1], piece):
            capital = lines[-1]
            capital.baseline, capital.style, capital.right = piece.baseline, piece.style, piece.left
            _extend(capital, piece)
        elif lines and _comes_next(lines[-1], piece, gutters):
            _extend(lines[-1], piece)
        else:
            lines.append(piece)
    return _with_strays_joined(lines)


def _gutters(pieces: list[Line]) -> list[float]:
    """Where columns start on a page that is drawn straight across, one row after another."""
    starts = Counter(
        round(right.left / 4)
        for left, right in pairwise(pieces)
        if right.left - left.right > GAP * left.style.size
        and min(len(left.text), len(right.text)) >= COLUMN_LETTERS
        and _level(left, right)
    )
    return [4 * x for x in starts if starts[x - 1] + starts[x] + starts[x + 1] >= 3]


def _level(one: Line, other: Line) -> bool:
    return abs(one.baseline - other.baseline) < 0.6 * max(one.style.size, other.style.size)


def _comes_next(line: Line, piece: Line, gutters: list[float]) -> bool:
    if not _level(line, piece) or piece.left < line.left:
        return False
    gap, size = piece.left - line.right, line.style.size
    if gap < GAP * size:
        return gap > -3 * size
    return not any(line.right < gutter <= piece.left + 2 for gutter in gutters)


def _is_drop_capital(capital: Line, piece: Line) -> bool:
    return (
        len(capital.text) == 1
        and capital.text.isupper()
        and capital.style.size > 1.8 * piece.style.size
        and capital.top < piece.baseline < capital.baseline - 0.5 * piece.style.size
        and abs(piece.left - capital.right) < piece.style.size
    )


def _with_strays_joined(lines: list[Line]) -> list[Line]:
    """Some programs draw bullets, links or words in another font after the rest of the page."""
    by_height = sorted(lines, key=lambda line: (round(line.baseline), line.left))
    absorbed = set()
    for line, piece in reversed(list(pairwise(by_height))):
        if abs(line.baseline - piece.baseline) < 1 and len(piece.origins) < MOST_STRAYS:
            reach = 3 if LABEL.fullmatch(line.text) else GAP / 2
            if -0.2 < (piece.left - line.right) / line.style.size < reach:
                _extend(line, piece)
                absorbed.add(id(piece))
    return [line for line in lines if id(line) not in absorbed]


def _extend(line: Line, piece: Line) -> None:
    _raise_mark(line, piece)
    _raise_mark(piece, line)
    size = max(line.style.size, piece.style.size)
    gap = (piece.left - line.right) / size
    if GAP < gap < RUN_IN_GAP and _heads(line, piece):
        space, line.run_in = " ", len(line.text) + 1
    elif gap > (2 * CELL_GAP if line.style.fixed_width else CELL_GAP):
        space = "\t"
    else:
        space = " " if gap > 0.2 and not CLINGS.match(piece.text) else ""
    if (
        not space
        and line.text.endswith("-")
        and (letters := lost_ligature(line.text[:-1], piece.text))
    ):
        line.text = line.text[:-1] + letters  # PDFium takes any glyph with the code 2 for a hyphen
    if len(piece.text) > len(line.text) and piece.style.size > 0.8 * size:
        line.baseline, line.style = piece.baseline, piece.style
    line.origins += shifted(piece.origins, len(line.text) + len(space))
    line.text += space + piece.text
    line.right = max(line.right, piece.right)


def _heads(line: Line, piece: Line) -> bool:
    """A few words in a font of their own need no full stop if a wide space sets them off."""
    named = bool(RUN_IN_NAME.fullmatch(line.text)) and piece.text[0].isupper()
    apart = line.style.font != piece.style.font and not (line.style.fixed_width or piece.style.bold)
    return named and apart and len(piece.text) > COLUMN_LETTERS


def _raise_mark(mark: Line, beside: Line) -> None:
    if (
        mark.style.size < 0.9 * beside.style.size
        and mark.baseline < beside.baseline - 0.2 * beside.style.size
        and not mark.text.strip("0123456789,–−-")
    ):
        mark.text = mark.text.translate(RAISED)
