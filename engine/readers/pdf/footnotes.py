"""Footnotes are small print at the foot of a column. So may a quotation or an abstract be."""

import re
from collections.abc import Iterable
from itertools import pairwise

from engine.document import Kind
from engine.readers.pdf.geometry import overlap
from engine.readers.pdf.lines import Paragraph, Style
from engine.readers.pdf.wording import (
    BULLET,
    NOTE_MARK,
    RAISED_DIGITS,
    WORD,
    carries_on,
    ends_sentence,
)

PLAIN_MARK = re.compile(r"[§¶©]|\d{1,3}(?:[.)/]?\s|[^\W\d])")
MISREAD_MARK = re.compile(r"[‘’'\"!?°®>]")
RAISED_NUMBER = re.compile(f"[{RAISED_DIGITS}]+(?= ?[^\\W\\da-z])")
CITED_NUMBER = re.compile(f"(?<=[^\\s{RAISED_DIGITS}])[{RAISED_DIGITS}]++(?!\\w)")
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
        _mark_numbered(paragraphs)


def _mark_starred(paragraphs: list[Paragraph]) -> None:
    """Notes as large as the text end the page, and have their marks in the text above."""
    for index in range(len(paragraphs) - 1, max(0, len(paragraphs) - 6), -1):
        note = paragraphs[index]
        mark = note.text[0]
        if not NOTE_MARK.match(mark) or note.page.depth(note.lines[0].baseline) < 0.6:
            return
        if any(mark in p.text[1:] and p.text[0] != mark for p in paragraphs[:index]):
            note.kind = Kind.FOOTNOTE


def _mark_numbered(paragraphs: list[Paragraph]) -> None:
    """A raised number that the text above has cited opens a note, of any size and in any place."""
    for index, note in enumerate(paragraphs[:MOST_PARAGRAPHS]):
        if note.kind is Kind.BODY and (number := RAISED_NUMBER.match(note.text)):
            above = " ".join([paragraph.text for paragraph in paragraphs[:index]])
            if number[0] in CITED_NUMBER.findall(above):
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
    """Notes start with the rest of an earlier note, with a mark, or after a gap near the foot."""
    if above.page.depth(run[-1].lines[-1].baseline) < 0.6:
        return []
    if unfinished and above.kind is not Kind.HEADING and carries_on(run[0].text):
        return run
    for index, (before, paragraph) in enumerate(pairwise([above, *run])):
        gap = (paragraph.lines[0].baseline - before.lines[-1].baseline) / paragraph.style.size
        if before.text.endswith(":") and not NOTE_MARK.match(paragraph.text):
            continue
        if _has_mark(paragraph, above, gap) or (gap > 2.2 and _is_unmarked_note(paragraph, above)):
            return run[index:]
    return []


def _has_mark(paragraph: Paragraph, above: Paragraph, gap: float) -> bool:
    """A number that is not raised may just as well begin an item of a list in small print."""
    text = paragraph.text
    if not WORD.search(text):
        return False
    if NOTE_MARK.match(text):
        return True
    doubtful = PLAIN_MARK.match(text) or (paragraph.page.recognised and MISREAD_MARK.match(text))
    return bool(doubtful) and gap > 1.4 and above.kind is not Kind.HEADING


def _is_unmarked_note(paragraph: Paragraph, above: Paragraph) -> bool:
    """Such as the copyright notice on a paper's first page. Slides have no such notes."""
    page, ratio = paragraph.page, paragraph.style.size / above.style.size
    left, top, right, bottom = page.bounds
    if above.kind is not Kind.BODY or BULLET.match(paragraph.text) or right - left > bottom - top:
        return False
    if paragraph.words > 8 and 1 < (paragraph.left - above.left) / paragraph.style.size < 6:
        return False  # a quotation
    expected = page.number == 0 or carries_on(paragraph.text)
    return page.depth(paragraph.lines[0].baseline) > 0.75 and ratio < (0.92 if expected else 0.85)
