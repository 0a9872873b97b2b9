"""Ask PDFium about single characters. A book takes 100,000 such calls, so buffers are reused."""

import re
from ctypes import c_double, c_int, c_ushort, create_string_buffer
from functools import lru_cache
from math import hypot

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from engine.document import Box
from engine.readers.pdf.geometry import upright
from engine.readers.pdf.lines import Style

SLANTED = -1
NAME = 256  # bytes; PDFium leaves the buffer as it was if a font's name is longer
FORCED_BOLD = 1 << 18
BOLD = re.compile(
    r"bold|black|heavy|demi|-medi(?!um)|^(cm|ec|sf)\w{0,2}bx|^cmb\d|[-.](bd|b)$", re.I
)
FIXED_WIDTH = re.compile(r"mono(?!type)|monl|cour|consol|menlo|^(cm|ec|sf|tx|t1x)\w{0,2}tt", re.I)
LINE_END_HYPHEN = "\ufffe"
# PDFium knows no Unicode for these glyphs of TeX's symbol font, and gives their codes as digits.
TEX_SYMBOLS = re.compile(r"^(?:cmb?|tx|px)sy|MathSymbols", re.I)
TEX_SIGNS = {"0": "′", "00": "′′", "6=": "\u200b≠", "=6": "≠\u200b", "7→": "\u200b↦"}
MISCODED = re.compile(r"6=|=6|7→|0(?<![\d.,]0)0?(?![\d.,]?\d)")


class Glyphs:
    """A page's characters. An index into `text` is PDFium's own index of that character.

    Boxes and baselines are given as read after `turns`, which the caller sets for each line.
    """

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._owner = page.get_textpage()
        self._handle = self._owner.raw
        self._numbers = (c_double(), c_double(), c_double(), c_double())
        self._matrix = raw.FS_MATRIX()
        self._rectangle = raw.FS_RECTF()
        self._name = create_string_buffer(NAME)
        self._flags = c_int()
        self.turns = 0
        self.text = MISCODED.sub(self._sign, self._characters())

    def origin(self, index: int) -> tuple[float, float]:
        x, y, _, _ = self._numbers
        raw.FPDFText_GetCharOrigin(self._handle, index, x, y)
        return x.value, y.value

    def baseline(self, index: int) -> float:
        x, y = self.origin(index)
        return upright((x, y, x, y), self.turns)[1]

    def style(self, index: int) -> tuple[Style, int]:
        """A character's style, and the turns that make it upright, or SLANTED if none do."""
        matrix = self._matrix
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        size = raw.FPDFText_GetFontSize(self._handle, index)
        across, up = matrix.a * size, matrix.b * size
        if not up or abs(up) <= 0.2 * abs(across):
            turns, scale = (0 if across > 0 else 2), matrix.d
        elif abs(across) <= 0.2 * abs(up):
            turns, scale = (1 if up > 0 else 3), matrix.c
        else:
            turns, scale = SLANTED, hypot(matrix.c, matrix.d)
        length = raw.FPDFText_GetFontInfo(self._handle, index, self._name, NAME, self._flags)
        name = self._name.value if 0 < length <= NAME else b""
        return _style(size * scale, name, self._flags.value), turns

    def box(self, index: int) -> Box:
        """The room that a character takes, upright."""
        box = self._rectangle
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        return upright((box.left, box.bottom, box.right, box.top), self.turns)

    def ink(self, start: int, end: int) -> list[Box]:
        """Upright boxes round some characters: one for each time that they were drawn anew."""
        left, top, right, bottom = self._numbers
        boxes = []
        for index in range(raw.FPDFText_CountRects(self._handle, start, end - start)):
            raw.FPDFText_GetRect(self._handle, index, left, top, right, bottom)
            boxes.append(upright((left.value, bottom.value, right.value, top.value), self.turns))
        return boxes or [self.box(start)]

    def _characters(self) -> str:
        count = max(0, raw.FPDFText_CountChars(self._handle))
        buffer = (c_ushort * (2 * count + 1))()
        written = raw.FPDFText_GetText(self._handle, 0, count, buffer)
        text = bytes(buffer)[: 2 * count].decode("utf-16-le", "surrogatepass")
        if written - 1 == len(text) == count:
            return text
        # PDFium's string leaves some characters out and takes two places for others.
        return "".join([self._character(index) for index in range(count)])

    def _sign(self, found: re.Match[str]) -> str:
        digit = found.start() + (found[0][0] == "=")
        return TEX_SIGNS[found[0]] if TEX_SYMBOLS.search(self.style(digit)[0].font) else found[0]

    def _character(self, index: int) -> str:
        code = raw.FPDFText_GetUnicode(self._handle, index)
        if code == 2 and raw.FPDFText_IsHyphen(self._handle, index) == 1:
            return LINE_END_HYPHEN
        return chr(code) if code <= 0x10FFFF else "\ufffd"


@lru_cache(maxsize=1024)
def _style(size: float, name: bytes, flags: int) -> Style:
    font = name.decode("latin-1").rpartition("+")[2]
    return Style(
        round(abs(size), 1) if 0.1 <= abs(size) < 1e4 else 0.1,
        font,
        bool(flags & FORCED_BOLD or BOLD.search(font)),
        bool(FIXED_WIDTH.search(font)),
    )
