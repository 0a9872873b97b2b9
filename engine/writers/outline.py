"""A summary's picks, grouped under their sources and headings."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.analysis import Analysis
from engine.document import HEADINGS
from engine.outline import Section
from engine.outline import outline as nested_sections
from engine.progress import Progress
from engine.selection import Summary


class Part(NamedTuple):
    """What follows is from this document."""

    document: int


class Heading(NamedTuple):
    """`depth` counts from 1 and skips no level."""

    sentence: int
    depth: int
    text: str


class Passage(NamedTuple):
    """The picks from one paragraph that start on the same page."""

    sentences: tuple[int, ...]
    page: int | None


def outline(summary: Summary, progress: Progress) -> Iterator[Part | Heading | Passage]:
    """Each pick under its document and the headings above it, made only as far as it is read."""
    analysis = summary.analysis
    sections = nested_sections(analysis).sections
    picks = progress.over(summary.picks.tolist())
    for document, its_picks in groupby(picks, analysis.document_of.__getitem__):
        yield Part(int(document))
        yield from _entries(analysis, sections, its_picks)


def _entries(
    analysis: Analysis, sections: Sequence[Section], picks: Iterator[int]
) -> Iterator[Heading | Passage]:
    def place(pick: int) -> tuple[int, int, int | None]:
        paragraph = analysis.sentences[pick].paragraph
        return int(analysis.section_of[pick]), paragraph, analysis.page_of(pick)

    shown: set[int] = set()
    for (heading, _, page), group in groupby(picks, place):
        for depth, section in enumerate(_trail(sections, heading), 1):
            if section.sentences.start not in shown:
                shown.add(section.sentences.start)
                yield Heading(section.sentences.start, depth, section.heading)
        if body := tuple(pick for pick in group if analysis.sentences[pick].kind not in HEADINGS):
            yield Passage(body, page)


def _trail(sections: Sequence[Section], heading: int) -> list[Section]:
    """The sections that a heading's sentence is in, outermost first; none for -1."""
    index = bisect_right(sections, heading, key=lambda section: section.sentences.start) - 1
    if index < 0:
        return []
    trail = [sections[index]]
    while (parent := trail[0].parent) is not None:
        trail.insert(0, sections[index := parent])
    if index and _is_subtitle(trail[0], sections[index - 1]):
        trail.insert(0, sections[index - 1])
    return trail


def _is_subtitle(section: Section, before: Section) -> bool:
    together = before.document == section.document and len(before.sentences) == 1
    return together and before.level == section.level == 0
