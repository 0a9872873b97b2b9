"""Find the headings, by how they stand out from the text round them, and give them levels."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.document import Kind
from engine.readers.pdf.lines import Paragraph, Style, with_neighbours
from engine.readers.pdf.wording import BULLET, LABEL, WORD, carries_on, ends_clause, ends_sentence
from engine.text.characters import UNSPACED
from engine.text.heading_words import PART

SECTION = re.compile(r"(?:\d{1,2}|[A-Z](?=\.)|[IVX]{1,5}(?=\.))((?:\.\d{1,2}){0,4})\.?\s+(?=\w)")
SUBPART = re.compile(r"\w\.\d")
LARGER = 1.12
MOST_WORDS = 24
DEEPEST = 4

Look = tuple[int, bool, bool, bool]


def mark_headings(paragraphs: list[Paragraph], body: Style) -> None:
    """Slides and brochures change their size of text from page to page, so the page has a say."""
    sizes = Counter(p.style.size for p in paragraphs if p.is_prose or BULLET.match(p.text))
    body = body._replace(size=max(body.size, max(sizes, key=sizes.__getitem__, default=0)))
    for before, paragraph, after in with_neighbours(paragraphs):
        if _may_be_heading(paragraph) and _stands_out(before, paragraph, after, body):
            paragraph.kind = Kind.HEADING


def set_levels(paragraphs: Sequence[Paragraph]) -> None:
    """A section's number tells its depth; otherwise, the larger the type the higher the level."""
    headings = [paragraph for paragraph in paragraphs if paragraph.kind is Kind.HEADING]
    depths: defaultdict[Look, list[int]] = defaultdict(list)
    for heading in headings:
        depths[_look(heading)].append(_depth(heading.text))
    levels, above = {}, 0
    for look in sorted(depths, reverse=True):
        numbered = [depth for depth in depths[look] if depth]
        mostly_numbered = 2 * len(numbered) > len(depths[look])
        levels[look] = min(numbered) if mostly_numbered else min(above + 1, DEEPEST)
        if len(depths[look]) > 1 or not above:
            above = levels[look]
    for heading in headings:
        heading.level = max(_depth(heading.text), levels[_look(heading)])
    _level_parts(headings)


def _level_parts(headings: list[Paragraph]) -> None:
    """All the chapters stand at one level, however they look; so do all the parts."""
    named: defaultdict[str, list[Paragraph]] = defaultdict(list)
    for heading in headings:
        if PART.match(heading.text) and not SUBPART.search(heading.text):
            named[heading.text.split()[0].lower()].append(heading)
    for alike in named.values():
        level = min(heading.level for heading in alike)
        for heading in alike:
            heading.level = level


def _look(heading: Paragraph) -> Look:
    names_part = bool(PART.match(heading.text))
    return round(heading.style.size), heading.text.isupper(), heading.style.bold, names_part


def _depth(text: str) -> int:
    number = SECTION.match(text)
    if number is None or (text[0].isalpha() and not number[1]):  # "A." may be at any depth
        return 0
    return 1 + number[1].count(".")


def _may_be_heading(paragraph: Paragraph) -> bool:
    text = paragraph.text
    if paragraph.kind is not Kind.BODY or paragraph.words > MOST_WORDS or len(paragraph.lines) > 4:
        return False
    sentence = ends_sentence(text) and "?" not in text[-3:] and paragraph.words > 5
    worded = WORD.search(text) or UNSPACED.search(text)
    return bool(worded) and not (sentence or BULLET.match(text) or text.endswith((",", ";", "-")))


def _stands_out(
    before: Paragraph | None, paragraph: Paragraph, after: Paragraph | None, body: Style
) -> bool:
    text, style = paragraph.text, paragraph.style
    if style.size >= LARGER * body.size:
        return not carries_on(text) or style.size > 1.4 * body.size
    if carries_on(text) or style.size < 0.78 * body.size:
        return False
    if after and paragraph.words > 6 and carries_on(after.text) and not after.style.bold:
        return False
    numbered = SECTION.match(text)
    gap = paragraph.lines[0].top - before.lines[-1].baseline if before else 0
    if not (after or numbered) and gap > 3 * style.size:
        return False  # an imprint at the foot of the page
    if style.bold and not body.bold:
        return style.size > 0.85 * body.size and (paragraph.words <= 16 or bool(numbered))
    if after is None or ends_clause(text) or paragraph.words > 12:
        return False
    if text.isupper():
        return not _is_next_item(before, paragraph) if numbered else after.words > 8
    usual = {body.font, after.style.font, before.style.font if before and before.is_prose else None}
    other_font = all(line.style.font not in usual for line in paragraph.lines)
    if numbered and (other_font or numbered[1]):
        return after.words > 12
    if LABEL.match(text) or len(paragraph.lines) > 1 or style.size < 0.95 * body.size:
        return False
    return after.is_prose and (other_font or _leans_down(before, paragraph, after))


def _is_next_item(before: Paragraph | None, paragraph: Paragraph) -> bool:
    """Whether a number only counts on from that of the plain paragraph above it."""
    if before is None or before.kind is not Kind.BODY or before.style != paragraph.style:
        return False
    last, this = (one.text.split()[0].rstrip(".") for one in (before, paragraph))
    counted = last.isdecimal() and this.isdecimal() and len(last) < 3
    return counted and int(this) == int(last) + 1 and not ends_clause(before.text)


def _leans_down(before: Paragraph | None, paragraph: Paragraph, after: Paragraph) -> bool:
    """A heading in plain type still stands nearer to the text that it heads."""
    if before is None or not ends_sentence(before.text) or paragraph.words > 8:
        return False
    line = paragraph.lines[0]
    above, below = (
        line.baseline - before.lines[-1].baseline,
        after.lines[0].baseline - line.baseline,
    )
    return 0 < below < above - 0.3 * line.style.size
