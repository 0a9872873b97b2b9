"""A summary's picks, grouped under their sources and headings."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import PurePath
from typing import NamedTuple

from engine.analysis import Analysis
from engine.document import Document, Kind
from engine.messages import Message
from engine.progress import Progress
from engine.selection import Summary


class Part(NamedTuple):
    """What follows is from this document."""

    document: int


class Heading(NamedTuple):
    """`depth` counts from 1 and skips no level."""

    sentence: int
    depth: int


class Passage(NamedTuple):
    """The picks from one paragraph that start on the same page."""

    sentences: tuple[int, ...]
    page: int | None


def outline(summary: Summary, progress: Progress) -> Iterator[Part | Heading | Passage]:
    """Each pick under its document and the headings above it, made only as far as it is read."""
    analysis = summary.analysis
    trails = analysis.derived(_trails, progress)
    picks = progress.over(summary.picks.tolist())
    for document, its_picks in groupby(picks, analysis.document_of.__getitem__):
        yield Part(int(document))
        yield from _entries(analysis, trails, its_picks)


def source_names(documents: Sequence[Document]) -> list[str | Message]:
    """What to call each document: its file's name, with as many folders as tell it from others."""
    paths = {d.source: PurePath(d.source).parts for d in documents if d.source not in ("", "-")}
    names: dict[str, str] = {}
    for _, group in groupby(sorted(paths, key=lambda s: paths[s][-1:]), lambda s: paths[s][-1:]):
        namesakes = list(group)
        distinct = {paths[source] for source in namesakes}
        kept = 1
        while len({parts[-kept:] for parts in distinct}) < len(distinct):
            kept += 1
        names |= {source: str(PurePath(*paths[source][-kept:])) for source in namesakes}
    return [
        names.get(document.source) or Message("Text {number}", number=number)
        for number, document in enumerate(documents, 1)
    ]


def _entries(
    analysis: Analysis, trails: dict[int, tuple[int, ...]], picks: Iterator[int]
) -> Iterator[Heading | Passage]:
    def place(pick: int) -> tuple[int, int, int | None]:
        paragraph = analysis.sentences[pick].paragraph
        return int(analysis.section_of[pick]), paragraph, analysis.page_of(pick)

    shown: set[int] = set()
    for (section, _, page), sentences in groupby(picks, place):
        for depth, heading in enumerate(trails.get(section, ()), 1):
            if heading not in shown:
                shown.add(heading)
                yield Heading(heading, depth)
        if unshown := tuple(sentence for sentence in sentences if sentence not in shown):
            yield Passage(unshown, page)


def _trails(analysis: Analysis, progress: Progress) -> dict[int, tuple[int, ...]]:
    """For each heading, the headings that it stands under, outermost first, and then itself."""
    trails = {}
    headings = progress.over(analysis.headings.tolist())
    for document, its_headings in groupby(headings, analysis.document_of.__getitem__):
        blocks = analysis.documents[document].blocks
        above: dict[int, int] = {}
        for heading in its_headings:
            block = blocks[analysis.sentences[heading].paragraph]
            level = 0 if block.kind is Kind.TITLE and 0 not in above else max(block.level, 1)
            above = {outer: above[outer] for outer in above if outer < level} | {level: heading}
            trails[heading] = tuple(above.values())
    return trails
