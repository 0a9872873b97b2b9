"""Charts, tables and covers have words that stand out as headings do, but head no text.

One heading over a table proves nothing, so all those that look alike are judged together.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.document import Kind
from engine.readers.pdf.headings import SECTION
from engine.readers.pdf.lines import Paragraph, Style
from engine.readers.pdf.tables import cells_of, is_beside
from engine.text.heading_words import PART

TRUSTED_SHARE = 1 / 3
DIVIDER = 3  # paragraphs, on a page that only names the part to come


def mark_labels(pages: Sequence[list[Paragraph]]) -> None:
    looks: defaultdict[tuple[Style, bool], dict[Paragraph, bool]] = defaultdict(dict)
    for paragraphs in pages:
        for heading, heads in _judged(paragraphs):
            style = heading.style._replace(size=round(heading.style.size))
            looks[style, heading.text.isupper()][heading] = heads
    titles = {title for paragraphs in pages for title in _page_titles(paragraphs)}
    for alike in looks.values():
        if sum(alike.values()) < TRUSTED_SHARE * len(alike):
            for heading, heads in alike.items():
                if not heads and heading not in titles:
                    heading.kind = Kind.TABLE


def _judged(paragraphs: list[Paragraph]) -> Iterator[tuple[Paragraph, bool]]:
    """A page's headings, each with whether it is numbered or surely heads some text."""
    cells = cells_of(paragraphs)
    over_text = False
    for paragraph in reversed(paragraphs):
        if paragraph.kind is Kind.HEADING:
            numbered = SECTION.match(paragraph.text) or PART.match(paragraph.text)
            yield paragraph, bool(numbered) or (over_text and not is_beside(paragraph, cells))
        elif paragraph.kind is not Kind.CODE:
            over_text = paragraph.kind is Kind.BODY and paragraph.words > 4


def _page_titles(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """These may head nothing but a picture or the next page, as on a slide."""
    if len(paragraphs) <= DIVIDER:
        return paragraphs
    largest = max(paragraph.style.size for paragraph in paragraphs)
    return [paragraph for paragraph in paragraphs[:2] if paragraph.style.size == largest]
