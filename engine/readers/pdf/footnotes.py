"""Footnotes are small print at the foot of a column. So may a quotation or an abstract be."""

import re
from collections.abc import Iterable

from engine.document import Kind
from engine.readers.pdf.geometry import overlap
from engine.readers.pdf.lines import Paragraph, Style
from engine.readers.pdf.wording import BULLET, NOTE_MARK, WORD, carries_on, ends_sentence

MARK = re.compile(rf"{NOTE_MARK.pattern}|[§¶©]|\d{{1,3}}(?:[.)]?\s|[^\W\d])")
SMALL = 0.94  # of the body's size
MOST_PARAGRAPHS = 400  # on a page; beyond this it is a map or a table


def mark_footnotes(pages: Iterable[list[Paragraph]], body: Style) -> None:
    unfinished = False
    for paragraphs in pages:
        _mark_starred(paragraphs)
        runs = _small_print_at_feet(paragraphs, body) if len(paragraphs) < MOST_PARAGRAPHS else []
        if not runs:
            unfinished = False
        for above, run in runs:
            notes = _notes_in(run, above, unfinished)
            for note in notes:
                if note.kind in (Kind.BODY, Kind.TABLE, Kind.CODE):
                    note.kind = Kind.FOOTNOTE
            unfinished = bool(notes) and notes[-1].words > 8 and not ends_sentence(notes[-1].text)


def _mark_starred(paragraphs: list[Paragraph]) -> None:
    """Notes as large as the text end the page, and have their marks in the text above."""
    for index in range(len(paragraphs) - 1, max(0, len(paragraphs) - 6), -1):
        note = paragraphs[index]
        mark = note.text[0]
        if not NOTE_MARK.match(mark) or note.page.depth(note.lines[0].baseline) < 0.6:
            return
        if any(mark in p.text[1:] and p.text[0] != mark for p in paragraphs[:index]):
            note.kind = Kind.FOOTNOTE


def _small_print_at_feet(
    paragraphs: list[Paragraph], body: Style
) -> list[tuple[Paragraph, list[Paragraph]]]:
    """Runs of small paragraphs with no larger text below them, each with the text above it."""
    large = [p for p in paragraphs if p.style.size >= SMALL * body.size and p.words > 2]
    runs: list[tuple[Paragraph, list[Paragraph]]] = []
    for paragraph in paragraphs:
        if paragraph.style.size >= SMALL * body.size:
            continue
        column = [p for p in large if overlap(p.left, p.right, paragraph.left, paragraph.right) > 0]
        above = max(column, key=lambda p: p.lines[-1].baseline, default=None)
        if above and above.lines[-1].baseline < paragraph.lines[0].baseline:
            if not runs or runs[-1][0] is not above:
                runs.append((above, []))
            runs[-1][1].append(paragraph)
    return runs


def _notes_in(run: list[Paragraph], above: Paragraph, unfinished: bool) -> list[Paragraph]:
    """Notes start with a mark, with the rest of an earlier note, or after a gap near the foot."""
    page = above.page
    if page.depth(run[-1].lines[-1].baseline) < 0.6:
        return []
    if (
        unfinished
        and above.kind is not Kind.HEADING
        and not MARK.match(run[0].text)
        and any(carries_on(line.text) for line in run[0].lines)
    ):
        return run
    last = above.lines[-1]
    for index, paragraph in enumerate(run):
        first = paragraph.lines[0]
        if (
            MARK.match(first.text)
            and WORD.search(first.text)
            and not (above.kind is Kind.HEADING and first.text[0].isdecimal())
        ):
            return run[index:]
        if (
            above.kind is Kind.BODY
            and page.bounds[2] - page.bounds[0] < page.bounds[3] - page.bounds[1]  # not a slide
            and page.depth(first.baseline) > 0.75
            and first.baseline - last.baseline > 2.2 * first.style.size
            and first.style.size < 0.92 * above.style.size
            and not (BULLET.match(first.text) or last.text.endswith(":"))
            and (
                page.number == 0
                or carries_on(first.text)
                or first.style.size < 0.85 * above.style.size
            )
        ):
            return run[index:]
        last = paragraph.lines[-1]
    return []
