"""The pages of a PDF as they are displayed, for drawing them with highlights on top."""

import weakref
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from engine.document import Box, Document, Span
from engine.readers.pdf.access import LOCK, filled_in, load, page_of
from engine.readers.pdf.geometry import upright
from engine.readers.pdf.placing import origins_by_page, strokes

LETTER = (612.0, 792.0)
MOST_PIXELS = 40_000_000
TEXTS_KEPT = 4


class Picture(NamedTuple):
    """Four bytes a pixel, in the order red, green, blue, 255: Qt's `Format_RGBX8888`."""

    width: int
    height: int
    stride: int
    pixels: bytes


class Pages:
    """Safe to use from any thread. Pages count from 0, and lengths are in points.

    A damaged page, like every page after `close`, is blank and has no boxes.
    """

    def __init__(self, data: bytes, password: str | None = None) -> None:
        self._pdf = load(data, password)
        self._texts: dict[int, pdfium.PdfTextPage] = {}
        self._closed = False
        # A cancelled job drops its pages unclosed, and PDFium's own clean-up would take no lock.
        self._release = weakref.finalize(self, _release, self._pdf, self._texts)
        with LOCK:
            count = len(self._pdf)
        self.sizes = [self._size(number) for number in range(count)]

    def render(self, page: int, scale: float) -> Picture:
        """A page at `scale` pixels a point, or fewer where that would take too much memory."""
        width, height = self.sizes[page]
        scale = min(scale, (MOST_PIXELS / (width * height)) ** 0.5)
        across, down = max(1, round(width * scale)), max(1, round(height * scale))
        with (
            LOCK,
            closing(pdfium.PdfBitmap.new_native(across, down, raw.FPDFBitmap_BGRx)) as bitmap,
        ):
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, across, down)
            if not self._closed:
                with suppress(pdfium.PdfiumError), page_of(self._pdf, page) as source:
                    flags = raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER
                    raw.FPDF_RenderPageBitmap(bitmap, source, 0, 0, across, down, 0, flags)
            return Picture(across, down, bitmap.stride, bytes(bitmap.buffer))

    def boxes(self, document: Document, spans: Sequence[Span]) -> list[tuple[int, Box]]:
        """A sentence's lines: each one's page and (left, top, right, bottom), from the top left."""
        found = []
        for number, origins in origins_by_page(document, spans).items():
            with LOCK, suppress(pdfium.PdfiumError):
                if self._closed:
                    break
                text = self._text(number)
                turns = text.page.get_rotation() // 90
                x, y, _, _ = upright(text.page.get_bbox(), turns)
                for stroke in strokes(text, origins):
                    left, top, right, bottom = upright(stroke.box, turns)
                    found.append((number, (left - x, top - y, right - x, bottom - y)))
        return found

    def close(self) -> None:
        with LOCK:
            self._closed = True
            self._release()

    def _size(self, number: int) -> tuple[float, float]:
        with LOCK, suppress(pdfium.PdfiumError):
            width, height = self._pdf.get_page_size(number)
            return max(width, 1.0), max(height, 1.0)
        return LETTER

    def _text(self, number: int) -> pdfium.PdfTextPage:
        if number not in self._texts:
            if len(self._texts) == TEXTS_KEPT:
                self._texts.pop(next(iter(self._texts))).page.close()
            self._texts[number] = filled_in(self._pdf, number).get_textpage()
        return self._texts[number]


def _release(pdf: pdfium.PdfDocument, texts: dict[int, pdfium.PdfTextPage]) -> None:
    with LOCK:
        pdf.close()
        texts.clear()
