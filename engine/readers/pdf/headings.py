"""Find the headings and their levels, the title, and the authors' block under it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.document import Kind
from engine.readers.pdf.kinds import is_prose
from engine.readers.pdf.lines import Paragraph, Style, alike
from engine.readers.pdf.wording import BULLET, LABEL, carries_on, ends_clause, ends_sentence

SECTION = re.compile(r"(?:\d{1,2}|[A-Z](?=\.)|[IVX]{1,5}(?=\.))((?:\.\d{1,2}){0,4})\.?\s+(?=\w)")
WORD = re.compile(r"[^\W\d_]{3}|[\u3040-\u9fff]")
LARGER = 1.12
MOST_WORDS = 24
DEEPEST = 4

Look = tuple[int, bool, bool]


def mark_headings(paragraphs: list[Paragraph], body: Style) -> None:
    """Slides and brochures change their size of text from page to page, so the page has a say."""
    sizes = [p.style.size for p in paragraphs if BULLET.match(p.text) or is_prose(p)]
    size = max(body.size, Counter(sizes).most_common(1)[0][0] if sizes else 0)
    for paragraph, following in zip(paragraphs, [*paragraphs[1:], None], strict=False):
        if _may_be_heading(paragraph) and _stands_out(
            paragraph, following, body._replace(size=size)
        ):
            paragraph.kind = Kind.HEADING


def mark_title(pages: Sequence[list[Paragraph]], body: Style) -> None:
    """The largest heading above the first page's prose, if few others look like it."""
    looks = Counter(p.style for page in pages for p in page if p.kind is Kind.HEADING)
    for number, paragraphs in enumerate(pages[:3]):
        prose = [
            p.lines[0].baseline
            for p in paragraphs
            if is_prose(p) and p.style.size > 0.9 * body.size
        ]
        below = min(prose, default=float("inf"))
        headings = [p for p in paragraphs if p.kind is Kind.HEADING and p.lines[0].baseline < below]
        if title := max(headings, key=lambda heading: heading.style.size, default=None):
            largest = title.style.size > LARGER * body.size and number == 0
            if not SECTION.match(title.text) and (
                looks[title.style] < 3 or (largest and not prose)
            ):
                title.kind = Kind.TITLE
                later = {
                    p.style for page in pages[number + 1 :] for p in page if p.kind is Kind.HEADING
                }
                _mark_front_matter(paragraphs, paragraphs.index(title), later, len(pages) > 1)
        if title or prose:
            return


def set_levels(paragraphs: Sequence[Paragraph]) -> None:
    """A section's number tells its depth; otherwise, the larger the type the higher the level."""
    headings = [paragraph for paragraph in paragraphs if paragraph.kind is Kind.HEADING]
    depths: defaultdict[Look, list[int]] = defaultdict(list)
    for heading in headings:
        depths[_look(heading)].append(_depth(heading.text))
    levels, above = {}, 0
    for look in sorted(depths, reverse=True):
        numbered = [depth for depth in depths[look] if depth]
        levels[look] = (
            min(numbered) if 2 * len(numbered) > len(depths[look]) else min(above + 1, DEEPEST)
        )
        if len(depths[look]) > 1:
            above = levels[look]
    for heading in headings:
        heading.level = max(_depth(heading.text), levels[_look(heading)])


def _look(heading: Paragraph) -> Look:
    return round(heading.style.size), heading.text.isupper(), heading.style.bold


def _depth(text: str) -> int:
    number = SECTION.match(text)
    if number is None or (text[0].isalpha() and not number[1]):  # "A." may be any depth
        return 0
    return 1 + number[1].count(".")


def _may_be_heading(paragraph: Paragraph) -> bool:
    text = paragraph.text
    return (
        paragraph.kind is Kind.BODY
        and len(paragraph.lines) <= 4
        and paragraph.words <= MOST_WORDS
        and bool(WORD.search(text))
        and not BULLET.match(text)
        and not text.endswith((",", ";", "-"))
    )


def _stands_out(paragraph: Paragraph, following: Paragraph | None, body: Style) -> bool:
    text, style = paragraph.text, paragraph.style
    sentence = ends_sentence(text) and "?" not in text[-3:] and paragraph.words > 5
    if style.size >= LARGER * body.size:
        return not sentence and (not carries_on(text) or style.size > 1.4 * body.size)
    if sentence or carries_on(text) or style.size < 0.78 * body.size:
        return False
    numbered = SECTION.match(text)
    if (
        following
        and not following.style.bold
        and carries_on(following.text)
        and paragraph.words > 6
    ):
        return False
    if style.bold and not body.bold:
        return style.size > 0.85 * body.size and (paragraph.words <= 16 or bool(numbered))
    if ends_clause(text) or paragraph.words > 12 or not following:
        return False
    if text.isupper():
        return bool(numbered) or following.words > 8
    other_font = all(
        line.style.font not in (body.font, following.style.font) for line in paragraph.lines
    )
    if numbered and (other_font or numbered[1]):
        return following.words > 12
    unlabelled = not LABEL.match(text) and len(paragraph.lines) == 1
    return other_font and unlabelled and style.size > 0.95 * body.size and is_prose(following)


def _mark_front_matter(
    paragraphs: list[Paragraph], title: int, heading_styles: set[Style], more_pages: bool
) -> None:
    """Between the title and the first prose stand authors, addresses and dates; above it, imprints."""
    for paragraph in paragraphs[:title]:
        above = paragraph.lines[-1].baseline < paragraphs[title].lines[0].baseline
        if above and paragraph.kind is Kind.BODY and not is_prose(paragraph):
            paragraph.kind = Kind.FURNITURE
    rest = paragraphs[title + 1 :]
    while rest and rest[0].kind is Kind.HEADING and rest[0].style == paragraphs[title].style:
        rest.pop(0).kind = Kind.TITLE
    end = next((index for index, p in enumerate(rest) if _opens_text(p)), None)
    if end is None:
        end = len(rest) if more_pages and sum(p.words for p in rest) < 120 else 0
    elif end and rest[end - 1].kind is Kind.HEADING and _heads(rest[end - 1], rest[end]):
        end -= 1
        while end and rest[end - 1].kind is Kind.HEADING and rest[end - 1].style in heading_styles:
            end -= 1
    for paragraph in rest[:end]:
        if SECTION.match(paragraph.text) and paragraph.kind is Kind.HEADING:
            break
        if paragraph.kind in (Kind.BODY, Kind.HEADING, Kind.TABLE, Kind.CODE):
            paragraph.kind = Kind.FURNITURE


def _opens_text(paragraph: Paragraph) -> bool:
    text = paragraph.text
    words = text[:200].split()
    sentence = ends_sentence(text) and sum(word.islower() for word in words) > len(words) / 2 > 1
    return paragraph.kind is Kind.BODY and (
        is_prose(paragraph) or sentence or bool(BULLET.match(text))
    )


def _heads(heading: Paragraph, text: Paragraph) -> bool:
    gap = text.lines[0].baseline - heading.lines[-1].baseline
    return 0 < gap < 3.5 * text.style.size and (
        heading.style.bold or alike(heading.left, text.left) or heading.words < 3
    )
