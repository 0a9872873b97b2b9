"""Contents without leaders are known by their page numbers, which end or open the entries."""

import re
from itertools import groupby, pairwise

from engine.document import Kind
from engine.readers.pdf.lines import Paragraph
from engine.readers.pdf.wording import LABEL, ends_clause

PAGE_LAST = re.compile(r"\s\d{1,4}$")
PAGE_FIRST = re.compile(r"(\d{1,3})(?:$|\s[^\W\d_a-zа-я])")
ENTRY_WORDS = 30
FEWEST_ENTRIES = 4


def mark_contents(paragraphs: list[Paragraph]) -> None:
    for numbered, run in groupby(paragraphs, _ends_in_page_number):
        entries = list(run)
        if numbered and len(entries) >= FEWEST_ENTRIES:
            for entry in entries:
                if entry.kind is Kind.BODY:
                    entry.kind = Kind.FURNITURE
    for entry in _led_by_page_numbers(paragraphs):
        if not entry.is_prose:
            entry.kind = Kind.FURNITURE


def _ends_in_page_number(paragraph: Paragraph) -> bool:
    text = paragraph.text
    return (
        bool(PAGE_LAST.search(text[-6:]))
        and paragraph.words < ENTRY_WORDS
        and not LABEL.match(text)
    )


def _led_by_page_numbers(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """From the first entry to the last. Pages rise by uneven steps, unlike a list or an axis."""
    numbers = {
        index: int(number[1])
        for index, paragraph in enumerate(paragraphs)
        if (number := PAGE_FIRST.match(paragraph.text))
        and paragraph.words < ENTRY_WORDS
        and not ends_clause(paragraph.text)
    }
    steps = [later - earlier for earlier, later in pairwise(numbers.values())]
    named = sum(paragraphs[index].words > 1 for index in numbers)
    rising = sum(step > 0 for step in steps) > 0.9 * len(steps)
    uneven = len(set(steps)) > 3 and steps.count(1) < len(steps) / 2
    if named < 2 * FEWEST_ENTRIES or not (rising and uneven):
        return []
    return paragraphs[min(numbers) : max(numbers) + 1]
