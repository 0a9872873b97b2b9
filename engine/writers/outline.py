"""A summary's picks, grouped under their sources and headings."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.analysis import Analysis
from engine.document import HEADINGS, Kind
from engine.outline import Section
from engine.outline import outline as nested_sections
from engine.progress import Progress
from engine.selection import Summary
from engine.text.speakers import FEWEST_TURNS, speaker_in
from engine.text.walking import numbered


class Part(NamedTuple):
    """What follows is from this document."""

    document: int


class Heading(NamedTuple):
    """`depth` counts from 1 and skips no level."""

    sentence: int
    depth: int
    text: str


class Passage(NamedTuple):
    """The picks from one paragraph that start on the same page, and who spoke them, if known."""

    sentences: tuple[int, ...]
    page: int | None
    speaker: str = ""


def outline(summary: Summary, progress: Progress) -> Iterator[Part | Heading | Passage]:
    """Each pick under its document and the headings above it, made only as far as it is read."""
    analysis = summary.analysis
    sections = nested_sections(analysis).sections
    speakers = analysis.derived(_speakers, progress)
    picks = progress.over(summary.picks.tolist())
    for document, its_picks in groupby(picks, analysis.document_of.__getitem__):
        yield Part(int(document))
        yield from _entries(analysis, sections, speakers, its_picks)


def _entries(
    analysis: Analysis, sections: Sequence[Section], speakers: dict[int, str], picks: Iterator[int]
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
            yield Passage(body, page, speakers.get(body[0], ""))


def _speakers(analysis: Analysis, progress: Progress) -> dict[int, str]:
    """By sentence, for those in a turn. A turn lasts until the next name or heading."""
    found = {}
    for index, document in enumerate(analysis.documents):
        blocks = numbered(document.blocks, progress)
        names = {at: speaker_in(block) for at, block in blocks if block.kind is Kind.FURNITURE}
        if sum(map(bool, names.values())) >= FEWEST_TURNS:
            name = ""
            for number in range(*analysis.document_of.searchsorted((index, index + 1))):
                _, kind, paragraph = analysis.sentences[number]
                name = "" if kind in HEADINGS else names.get(paragraph) or name
                found[number] = name if kind is Kind.BODY else ""
    return found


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
