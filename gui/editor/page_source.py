"""Pictures of a PDF's pages, and the boxes of their sentences, fetched on a worker as needed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QImage

from engine.document import Document
from engine.progress import Progress
from gui.worker import Worker

if TYPE_CHECKING:
    from engine.locating import SpanIndex
    from engine.readers.pdf.pages import Pages

SentenceBoxes = dict[int, list[QRectF]]
PAGES_KEPT = 8


class Picture(NamedTuple):
    scale: float
    image: QImage


class PageSource(QObject):
    """Boxes are in points from the page's top left corner."""

    arrived = Signal()

    def __init__(self, worker: Worker, pages: Pages) -> None:
        super().__init__(worker)
        self.sizes = pages.sizes
        self.pictures: dict[int, Picture] = {}
        self.boxes: dict[int, SentenceBoxes] = {}
        self._pages = pages
        self.index: SpanIndex | None = None
        self._asked: object = None
        self._worker = worker

    def fetch(
        self, numbers: Sequence[int], scale: float, document: Document, index: SpanIndex | None
    ) -> None:
        """Get whatever these pages lack, in the order given, and forget the pages far from them."""
        if index is not self.index:
            self.index, self.boxes = index, {}
        if (asked := (numbers, scale, index)) == self._asked:
            return
        self._asked = asked
        for far in [n for n in self.pictures if min(abs(n - m) for m in numbers) > PAGES_KEPT // 2]:
            del self.pictures[far]
        undrawn = [n for n in numbers if n not in self.pictures or self.pictures[n].scale != scale]
        unplaced = [n for n in numbers if n not in self.boxes]
        job = partial(_fetch, self._pages, numbers, undrawn, unplaced, scale, document, index)
        self._worker.stream(job, self._take)

    def close(self) -> None:
        """On the worker, since PDFium may be busy with this file or another for a long while."""
        self._worker.cancel()
        self._worker.do_aside(self._pages.close)
        self.deleteLater()

    def _take(self, fetched: tuple[int, Picture | SentenceBoxes]) -> None:
        number, found = fetched
        if isinstance(found, Picture):
            self.pictures[number] = found
        else:
            self.boxes[number] = found
        self.arrived.emit()


def _fetch(
    pages: Pages,
    numbers: Sequence[int],
    undrawn: list[int],
    unplaced: list[int],
    scale: float,
    document: Document,
    index: SpanIndex | None,
    progress: Progress,
) -> Iterator[tuple[int, Picture | SentenceBoxes]]:
    from engine.readers.pdf.placing import spans_by_page

    stretches = spans_by_page(document) if unplaced and index else {}
    for number in numbers:
        if number in undrawn:
            width, height, stride, pixels = pages.render(number, scale)
            image = QImage(pixels, width, height, stride, QImage.Format.Format_RGBX8888)
            yield number, Picture(scale, image.convertToFormat(QImage.Format.Format_RGB32))
        if number in unplaced and index:
            boxes: SentenceBoxes = {}
            for stretch in stretches.get(number, ()):
                for sentence in progress.over(index.sentences[index.between(*stretch)].tolist()):
                    boxes[sentence] = [
                        QRectF(left, top, right - left, bottom - top)
                        for page, (left, top, right, bottom) in pages.boxes(
                            document, index.spans_of(sentence)
                        )
                        if page == number
                    ]
            yield number, boxes
