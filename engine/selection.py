"""Cut a steered ranking at a length. The reader's marks beat the ranking."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools, Ints, bounds_of
from engine.document import Document
from engine.locating import SpanIndex
from engine.messages import Message
from engine.settings import Length, Unit
from engine.steering import Steered


class Marks(NamedTuple):
    """The sentences that the reader keeps and drops."""

    kept: frozenset[int] = frozenset()
    dropped: frozenset[int] = frozenset()


@dataclass(frozen=True, eq=False)
class Summary:
    """`picks` are sentences in document order; `queue` is the order that the slider adds them."""

    steered: Steered
    marks: Marks
    queue: Ints
    picks: Ints

    @property
    def analysis(self) -> Analysis:
        return self.steered.analysis

    @property
    def notes(self) -> tuple[Message, ...]:
        return (*self.analysis.notes, *self.steered.notes)

    @cached_property
    def selected(self) -> Bools:
        """By sentence: whether it is picked."""
        selected = np.zeros(len(self.analysis.sentences), bool)
        selected[self.picks] = True
        return selected

    @property
    def words(self) -> int:
        return int(self.analysis.all_lengths[self.picks].sum())

    @property
    def total_sentences(self) -> int:
        return len(self.steered.order)

    @property
    def total_words(self) -> int:
        """The words of the candidates in scope."""
        return int(self.analysis.all_lengths[self.steered.order].sum())

    def length_in(self, unit: Unit) -> float:
        by_words = unit in (Unit.WORDS, Unit.PERCENT_OF_WORDS)
        picked = self.words if by_words else len(self.picks)
        whole = self.total_words if by_words else self.total_sentences
        return min(100, 100 * picked / max(whole, 1)) if unit.is_percentage else picked


def marks_in(documents: Sequence[Document], indexes: Sequence[SpanIndex]) -> Marks:
    keep: dict[int | None, bool] = {}
    for document, index in zip(documents, indexes, strict=True):
        for mark in document.marks:
            keep[index.sentence_at(mark.position)] = mark.keep
    marked = frozenset(sentence for sentence in keep if sentence is not None)
    kept = frozenset(sentence for sentence in marked if keep[sentence])
    return Marks(kept, marked - kept)


def select(steered: Steered, length: Length, marks: Marks = Marks()) -> Summary:
    marks = marks._replace(kept=frozenset(one for one in marks.kept if steered.in_scope[one]))
    queue = _queue(steered, marks)
    lengths = steered.analysis.all_lengths
    if length.unit.is_percentage and length.amount >= 100:
        repeats = np.setdiff1d(steered.repeats, np.array([*marks.dropped], np.int64))
        return Summary(steered, marks, queue, np.union1d(queue, repeats))

    if length.unit is Unit.PERCENT_OF_WORDS:
        count = _nearest_cut(lengths[queue], lengths[steered.order].sum() * length.amount / 100)
    elif length.unit is Unit.WORDS:
        count = _nearest_cut(lengths[queue], length.amount)
    elif length.unit is Unit.PERCENT_OF_SENTENCES:
        count = ceil(round(len(steered.order) * length.amount / 100, 9))
    else:
        count = int(length.amount)
    return Summary(steered, marks, queue, np.sort(queue[: max(count, len(marks.kept), 1)]))


def _queue(steered: Steered, marks: Marks) -> Ints:
    """Kept sentences first, dropped ones never, and last those that need a dropped one."""
    if not (marks.kept or marks.dropped):
        return steered.order
    kept = np.array(sorted(marks.kept), np.int64)
    marked = np.zeros(len(steered.needs), bool)
    marked[[*marks.kept, *marks.dropped]] = True
    leaning = np.flatnonzero((steered.needs >= 0) & ~marked)
    needed_by = np.full(len(marked), -1)
    needed_by[steered.needs[leaning]] = leaning
    stranded = np.zeros(len(marked), bool)
    for sentence in marks.dropped:
        while (sentence := int(needed_by[sentence])) >= 0:
            stranded[sentence] = True
    rest = steered.order[~marked[steered.order]]
    return np.concatenate((kept, rest[~stranded[rest]], rest[stranded[rest]]))


def _nearest_cut(lengths: Ints, words: float) -> int:
    """How many sentences come nearest to a number of words; the fewer, if two are as near."""
    return int(np.abs(bounds_of(lengths) - words).argmin())
