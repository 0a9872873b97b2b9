"""Go through a file's pages once, reading those that have text and noting what the others are."""

from dataclasses import dataclass, field

import pypdfium2 as pdfium

from engine.limits import WordCount
from engine.progress import Progress
from engine.readers.pdf import scans
from engine.readers.pdf.access import LOCK, page_of
from engine.readers.pdf.glyphs import Glyphs
from engine.readers.pdf.lines import Page
from engine.readers.pdf.textlayer import read_page

BOOK_PAGES = 50


@dataclass
class Survey:
    """The pages that have text, by number, and the numbers of those that may need recognising."""

    pages: dict[int, Page] = field(default_factory=dict)
    scans: list[int] = field(default_factory=list)
    pictures: list[int] = field(default_factory=list)
    damaged: list[int] = field(default_factory=list)

    def fill(self, pdf: pdfium.PdfDocument, words: WordCount, progress: Progress) -> None:
        with LOCK:
            count = len(pdf)
        for number in progress.over(range(count)):
            try:
                with page_of(pdf, number) as page:
                    self._add(page, number, words)
            except pdfium.PdfiumError:
                self.damaged.append(number)

    def has_text(self) -> bool:
        """Whether there is more than stamps on scans; the words on illustrated slides count."""
        return bool(self.pages.keys() - set(self.scans))

    def unreadable(self) -> list[int]:
        """In a file with real text, a picture that is not of paper is a cover or a photograph."""
        return self.scans if self.has_text() else sorted(self.scans + self.pictures)

    def accept(self, recognised: Page) -> bool:
        """A page keeps its own few words, which are exact, unless its picture has many more."""
        own = self.pages.get(recognised.number)
        better = _letters(recognised) > (2 * _letters(own) if own else 0)
        if better:
            self.pages[recognised.number] = recognised
        return better

    def _add(self, page: pdfium.PdfPage, number: int, words: WordCount) -> None:
        glyphs = Glyphs(page)
        if scans.is_gibberish(glyphs.text):
            self.scans.append(number)
            return
        words.add(glyphs.text)
        if scans.is_picture(page, len(glyphs.text.strip())):
            cover = number == 0 and len(page.pdf) > BOOK_PAGES
            paper = not cover and scans.looks_like_paper(page)
            (self.scans if paper else self.pictures).append(number)
        read = read_page(glyphs, number, page.get_bbox())
        if _letters(read):
            self.pages[number] = read


def _letters(page: Page) -> int:
    return sum([len(line.text) for line in page.lines + page.furniture])
