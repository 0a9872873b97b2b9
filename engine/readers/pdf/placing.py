"""Where on its pages a stretch of a document's text stands."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from engine.document import Box, Document, Origin, Span
from engine.readers.pdf.geometry import overlap, union

# Recognised words have offsets from here on, past any text layer: only their boxes count.
RECOGNISED = 1 << 30


class Stroke(NamedTuple):
    """One stroke of a marker pen along a line, in the page's own space."""

    box: Box
    vertical: bool


def origins_by_page(document: Document, spans: Sequence[Span]) -> dict[int, list[Origin]]:
    """The stretches of the source under some spans, cut to them."""
    pages: dict[int, list[Origin]] = {}
    for span in spans:
        index, start = document.locate(span[0])
        for origin in document.blocks[index].cut(start, start + span[1] - span[0]).origins:
            pages.setdefault(origin.part, []).append(origin)
    return pages


def spans_by_page(document: Document) -> dict[int, list[Span]]:
    """For each page with text, from 0, the stretches of `document.text` that came from it."""
    pages: dict[int, list[Span]] = {}
    last_page = None
    for block, start in zip(document.blocks, document.starts, strict=False):
        for origin in block.origins:
            spans = pages.setdefault(origin.part, [])
            first = spans.pop()[0] if origin.part == last_page else start + origin.start
            spans.append((first, start + origin.end))
            last_page = origin.part
    return pages


def strokes(text: pdfium.PdfTextPage, origins: Sequence[Origin]) -> list[Stroke]:
    """One stroke for each line that some origins on one page touch."""
    boxes = [origin.box for origin in origins if origin.box]
    vertical = sum(top - bottom - (right - left) for left, bottom, right, top in boxes) > 0
    lines: list[Box] = []
    for box in _exact_boxes(text, origins, vertical):
        if lines and _on_one_line(lines[-1], box, vertical):
            box = union(lines.pop(), box)
        lines.append(box)
    return [Stroke(box, vertical) for box in lines]


def _exact_boxes(
    text: pdfium.PdfTextPage, origins: Sequence[Origin], vertical: bool
) -> Iterator[Box]:
    """As long as the characters, and as thick as their line: fonts often overstate their height."""
    for start, end, _, offset, line in origins:
        if line is None:
            continue
        if offset >= RECOGNISED:
            yield line
        elif ink := _extent(text, offset, end - start):
            if vertical:
                yield line[0], ink[1], line[2], ink[3]
            else:
                yield ink[0], line[1], ink[2], line[3]


def _extent(text: pdfium.PdfTextPage, offset: int, length: int) -> Box | None:
    """From the first character to the last. The spaces that PDFium adds have no place."""
    ends = []
    for indexes in (range(offset, offset + length), range(offset + length - 1, offset - 1, -1)):
        index = next((i for i in indexes if raw.FPDFText_IsGenerated(text, i) == 0), None)
        if index is None:
            return None
        ends.append(text.get_charbox(index, loose=True))
    return union(*ends)


def _on_one_line(one: Box, other: Box, vertical: bool) -> bool:
    along, across = (1, 0) if vertical else (0, 1)
    thickness = min(box[across + 2] - box[across] for box in (one, other))
    shared = overlap(one[across], one[across + 2], other[across], other[across + 2])
    gap = -overlap(one[along], one[along + 2], other[along], other[along + 2])
    return shared > thickness / 2 and gap < 2 * thickness
