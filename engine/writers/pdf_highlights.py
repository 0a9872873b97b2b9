"""A copy of a PDF with a highlight annotation on each sentence, and nothing else changed."""

from collections.abc import Sequence
from contextlib import closing, nullcontext
from io import BytesIO

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from engine.document import Document, Origin, Span
from engine.progress import Progress
from engine.readers.pdf.access import LOCK, has_fields, opened, page_of
from engine.readers.pdf.geometry import union
from engine.readers.pdf.placing import Stroke, origins_by_page, strokes

MARKER = (255, 232, 102, 255)


def highlight(
    original: bytes,
    document: Document,
    sentences: Sequence[tuple[Span, ...]],
    progress: Progress,
    password: str | None = None,
) -> tuple[bytes, int]:
    """The copy, as locked as the original, and the number of sentences that were mostly typed."""
    by_page: dict[int, list[list[Origin]]] = {}
    unplaced = 0
    for spans in progress.over(sentences):
        pages = origins_by_page(document, spans)
        found = sum(origin.end - origin.start for origins in pages.values() for origin in origins)
        if 2 * found < sum(end - start for start, end in spans):
            unplaced += 1
            continue
        for number, origins in pages.items():
            by_page.setdefault(number, []).append(origins)

    copy = BytesIO()
    with opened(original, password) as spare, opened(original, password) as pdf:
        for number in progress.over(by_page):
            with (
                LOCK,
                closing(pdf[number]) as page,
                # Reading a form flattens it, and the copy must keep its fields.
                page_of(spare, number) if has_fields(page) else nullcontext(page) as source,
            ):
                text = source.get_textpage()
                for origins in by_page[number]:
                    if lines := strokes(text, origins):
                        _annotate(page, lines)
                _give_appearances(page)
        with LOCK:
            pdf.save(copy)
    return copy.getvalue(), unplaced


def _annotate(page: pdfium.PdfPage, lines: Sequence[Stroke]) -> None:
    annotation = raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_HIGHLIGHT)
    bounds = lines[0].box
    for line in lines:
        raw.FPDFAnnot_AppendAttachmentPoints(annotation, _corners(line))
        bounds = union(bounds, line.box)
    left, bottom, right, top = bounds
    raw.FPDFAnnot_SetRect(annotation, raw.FS_RECTF(left, top, right, bottom))
    raw.FPDFAnnot_SetColor(annotation, raw.FPDFANNOT_COLORTYPE_Color, *MARKER)
    raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_PRINT)
    raw.FPDFPage_CloseAnnot(annotation)


def _corners(line: Stroke) -> raw.FS_QUADPOINTSF:
    """Viewers expect one long side first and then the other, both in the same direction."""
    left, bottom, right, top = line.box
    if line.vertical:
        return raw.FS_QUADPOINTSF(left, bottom, left, top, right, bottom, right, top)
    return raw.FS_QUADPOINTSF(left, top, right, top, left, bottom, right, bottom)


def _give_appearances(page: pdfium.PdfPage) -> None:
    """PDFium writes them when it first draws an annotation; drawing off the bitmap costs least."""
    with closing(pdfium.PdfBitmap.new_native(1, 1, raw.FPDFBitmap_Gray)) as bitmap:
        raw.FPDF_RenderPageBitmap(bitmap, page, 100, 100, 100, 100, 0, raw.FPDF_ANNOT)
