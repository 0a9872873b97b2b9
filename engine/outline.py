"""The documents' headings as nested sections, and how many picks fall in each."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Ints
from engine.document import Kind, Span
from engine.progress import Progress


class Section(NamedTuple):
    """A heading and all under it, up to the next that is as high. A title has `level` 0.

    `span` is in its document's text; it and `sentences` start with the heading itself. `parent` is
    the index of the section that holds this one.
    """

    heading: str
    level: int
    document: int
    span: Span
    sentences: range
    parent: int | None


@dataclass(frozen=True, eq=False)
class Outline:
    sections: tuple[Section, ...]

    @cached_property
    def _bounds(self) -> Ints:
        bounds = [(one.sentences.start, one.sentences.stop) for one in self.sections]
        return np.array(bounds, np.int64).reshape(-1, 2).T.copy()

    def counts(self, picks: Ints) -> Ints:
        """By section: how many of the picks, which are in order, it and its subsections hold."""
        first, last = np.searchsorted(picks, self._bounds)
        return last - first


def outline(analysis: Analysis) -> Outline:
    return analysis.derived(_outline, Progress())


def _outline(analysis: Analysis, progress: Progress) -> Outline:
    sections: list[Section] = []
    unclosed: list[int] = []
    for section in _to_document_ends(analysis):
        while unclosed and sections[unclosed[-1]].document != section.document:
            unclosed.pop()
        while unclosed and (above := sections[unclosed[-1]]).level >= section.level:
            sections[unclosed.pop()] = above._replace(
                span=(above.span[0], section.span[0]),
                sentences=range(above.sentences.start, section.sentences.start),
            )
        sections.append(section._replace(parent=unclosed[-1] if unclosed else None))
        unclosed.append(len(sections) - 1)
    return Outline(tuple(sections))


def _to_document_ends(analysis: Analysis) -> list[Section]:
    """A section for each heading, however many sentences that has, with no end of its own yet."""

    def block_of(sentence: int) -> tuple[int, int]:
        return int(analysis.document_of[sentence]), analysis.sentences[sentence].paragraph

    stops = np.cumsum(np.bincount(analysis.document_of)).tolist()
    sections = []
    for (index, block), group in groupby(analysis.headings.tolist(), block_of):
        own, document = list(group), analysis.documents[index]
        first = analysis.sentences[own[0]]
        level = 0 if first.kind is Kind.TITLE else max(1, document.blocks[block].level)
        heading = " ".join(map(analysis.text_of, own))
        span = (first.spans[0][0], len(document.text))
        sections.append(Section(heading, level, index, span, range(own[0], stops[index]), None))
    return sections
