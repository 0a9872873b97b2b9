"""The layout pass: from pages of pieces of lines to paragraphs that know their kinds."""

from collections.abc import Sequence

from engine.document import Kind
from engine.progress import Progress
from engine.readers.pdf import (
    apparatus,
    contents,
    flow,
    footnotes,
    headings,
    kinds,
    labels,
    margins,
    order,
    rows,
    scraps,
    tables,
    title,
)
from engine.readers.pdf.lines import Page, Paragraph, body_style
from engine.readers.pdf.paragraphs import line_spacings, paragraphs_of


def lay_out(pages: Sequence[Page], progress: Progress) -> list[Paragraph]:
    """All the text in reading order. The pages are changed on the way."""
    for page in progress.over(pages):
        margins.set_aside_line_numbers(page)
        page.lines = rows.joined(page.lines)
    body = body_style(pages)
    margins.set_aside(pages, body, progress)
    margins.set_aside_page_numbers(pages)
    for page in progress.over(pages):
        page.lines = order.in_reading_order(page.lines)

    spacings = line_spacings(pages)
    by_page = []
    for page in progress.over(pages):
        paragraphs = paragraphs_of(page, spacings)
        kinds.mark_displays(paragraphs, body)
        contents.mark_contents(paragraphs)
        headings.mark_headings(paragraphs, body)
        by_page.append(paragraphs)
    footnotes.mark_footnotes(progress.over(by_page), body)
    title.mark_title(by_page, body)
    apparatus.mark_apparatus(by_page, body)
    for paragraphs in progress.over(by_page):
        tables.mark_captioned(paragraphs, body)
        scraps.mark_figures(paragraphs, body)
    labels.mark_labels(by_page)
    text = [paragraph for paragraphs in by_page for paragraph in paragraphs]
    headings.set_levels(text)
    flow.link(progress.over(text))
    scraps.mark_loose_words(text, body)
    tables.mark_cells(by_page)
    return [
        paragraph
        for page, paragraphs in zip(pages, by_page, strict=True)
        for paragraph in _with_furniture(page, paragraphs)
    ]


def _with_furniture(page: Page, paragraphs: list[Paragraph]) -> list[Paragraph]:
    """What stands above a page's text is one paragraph before it, and the rest one after it."""
    top = min([line.baseline for line in page.lines], default=page.bounds[3])
    head = [line for line in page.furniture if page.bounds[1] < line.baseline < top]
    foot = [line for line in page.furniture if not page.bounds[1] < line.baseline < top]
    ends = [[Paragraph(lines, page, Kind.FURNITURE)] if lines else [] for lines in (head, foot)]
    return ends[0] + paragraphs + ends[1]
