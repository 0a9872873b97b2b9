"""Find the title, and what surrounds it: authors, addresses, dates and the imprint."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from engine.document import Kind
from engine.readers.pdf import records
from engine.readers.pdf.apparatus import FRONT_PAGES
from engine.readers.pdf.geometry import overlap
from engine.readers.pdf.headings import LARGER, SECTION
from engine.readers.pdf.lines import Paragraph, Style
from engine.readers.pdf.wording import BULLET, ends_sentence

COVER_WORDS = 120


def mark_title(pages: Sequence[list[Paragraph]], body: Style) -> None:
    looks = Counter(p.style for p in chain(*pages) if p.kind is Kind.HEADING)
    found = []
    for number, paragraphs in enumerate(pages[:FRONT_PAGES]):
        if title := _title(paragraphs, looks, body):
            found.append((title.style.size, -number, title))
        # Only a book opens with pages that are not its title page.
        if (title and title.page.number == 0) or sum(
            p.words for p in paragraphs if p.is_prose
        ) > COVER_WORDS:
            break
    if found:
        _, place, title = max(found)
        paragraphs, title.kind = pages[-place], Kind.TITLE
        later = {p.style for p in chain(*pages[1 - place :]) if p.kind is Kind.HEADING}
        _mark_before([*chain(*pages[:-place]), *paragraphs], title)
        _mark_below(paragraphs[paragraphs.index(title) :], later, len(pages) > 1)
    elif pages:
        records.mark_notice(pages, body)
    for paragraphs in (*pages[:3], *pages[-1:]):
        records.mark_records(paragraphs)


def _title(paragraphs: list[Paragraph], looks: Counter[Style], body: Style) -> Paragraph | None:
    """The largest heading with no prose above it, if few others look like it or it is a cover's."""
    prose = [p for p in paragraphs if p.is_prose and p.style.size > 0.9 * body.size]
    headings = [p for p in paragraphs if p.kind is Kind.HEADING]
    headings = [p for p in headings[:50] if not any(_stands_over(text, p) for text in prose)]
    headings = [p for p in headings if not _names_the_journal(p)]
    title = max(headings, key=lambda heading: heading.style.size, default=None)
    if title is None or SECTION.match(title.text):
        return None
    on_cover = title.page.number == 0 and not prose and title.style.size > LARGER * body.size
    alone = looks[title.style] <= sum(heading.style == title.style for heading in headings) + 1
    largest = all(style.size <= title.style.size or count == 1 for style, count in looks.items())
    return title if on_cover or (alone and (largest or title is paragraphs[0])) else None


def _stands_over(text: Paragraph, heading: Paragraph) -> bool:
    """A sentence or two of a publisher's notice may stand over a title, but no more."""
    above = text.lines[0].baseline < heading.lines[0].baseline
    notice = (
        text.words < 40
        and heading.style.size > 1.3 * text.style.size
        and heading.page.depth(heading.lines[0].baseline) < 0.35
    )
    return above and not notice and overlap(text.left, text.right, heading.left, heading.right) > 0


def _names_the_journal(heading: Paragraph) -> bool:
    """A journal's name may be larger than the title, but stands again beside its volume."""
    page = heading.page
    cited = re.compile(rf"{re.escape(heading.text)},? (?i:vol\w*\.? )?\d+\W.*\d{{4}}")
    return any(cited.match(line.text[:200]) for line in (*page.furniture, *page.lines))


def _mark_before(paragraphs: list[Paragraph], title: Paragraph) -> None:
    """What is above the title, or is read before it with no text between."""
    place = paragraphs.index(title)
    start = max((n + 1 for n, p in enumerate(paragraphs[:place]) if p.is_prose), default=0)
    for index, paragraph in enumerate(paragraphs):
        above = paragraph.lines[-1].baseline < title.lines[0].baseline
        over = above and paragraph.page is title.page and paragraph.kind is Kind.BODY
        before = start <= index < place and paragraph.kind in (Kind.BODY, Kind.HEADING)
        if (before and not BULLET.match(paragraph.text)) or (over and not _opens_text(paragraph)):
            paragraph.kind = Kind.FURNITURE


def _mark_below(paragraphs: list[Paragraph], heading_styles: set[Style], more_pages: bool) -> None:
    """From the title to the first prose, or to the end of a cover."""
    title, *rest = paragraphs
    while rest and _is_second_line(title, rest[0]):
        rest[0].kind, rest[0].follows = Kind.TITLE, title
        title = rest.pop(0)
    end = next((index for index, p in enumerate(rest) if _opens_text(p)), None)
    if end is None:
        end = len(rest) if more_pages and sum(p.words for p in rest) < COVER_WORDS else 0
    elif end and _heads(rest[end - 1], rest[end]):
        end -= 1
        while end and rest[end - 1].style in heading_styles and _outranks(rest[end - 1], rest[end]):
            end -= 1
    for paragraph in rest[:end]:
        if paragraph.kind is Kind.HEADING and SECTION.match(paragraph.text):
            break
        if paragraph.kind in (Kind.BODY, Kind.HEADING, Kind.TABLE, Kind.CODE):
            paragraph.kind = Kind.FURNITURE


def _outranks(upper: Paragraph, heading: Paragraph) -> bool:
    return upper.kind is Kind.HEADING and upper.style.size >= heading.style.size


def _is_second_line(title: Paragraph, paragraph: Paragraph) -> bool:
    step = paragraph.lines[0].baseline - title.lines[-1].baseline
    return paragraph.style == title.style and 0 < step < 2.5 * title.style.size


def _opens_text(paragraph: Paragraph) -> bool:
    text = paragraph.text
    words = text[:200].split()
    small = sum(word.islower() for word in words) > len(words) / 2 > 1
    sentence = small and (ends_sentence(text) or text.endswith(":") or len(paragraph.lines) > 2)
    return paragraph.kind is Kind.BODY and (
        paragraph.is_prose or sentence or bool(BULLET.match(text))
    )


def _heads(heading: Paragraph, text: Paragraph) -> bool:
    """As "Abstract" does, and an author's name in large type does not."""
    gap = text.lines[0].baseline - heading.lines[-1].baseline
    if heading.kind is not Kind.HEADING or not 0 < gap < 3.5 * text.style.size:
        return False
    return heading.style.bold or abs(heading.left - text.left) < 2 or heading.words == 1
