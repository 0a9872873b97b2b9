"""Which sentences stand at a place in a document's text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Ints
from engine.document import Span
from engine.edits import Edit
from engine.progress import Progress


@dataclass(frozen=True, eq=False)
class SpanIndex:
    """One document's spans in text order, each with its sentence."""

    starts: Ints
    ends: Ints
    sentences: Ints

    def between(self, start: int, end: int) -> slice:
        """The spans that overlap a stretch of the text."""
        first = np.searchsorted(self.ends, start, "right")
        return slice(int(first), int(np.searchsorted(self.starts, end)))

    def sentence_at(self, position: int) -> int | None:
        """The sentence that holds the character at a position."""
        found = self.sentences[self.between(position, position + 1)]
        return int(found[0]) if len(found) else None

    def sentence_near(self, cursor: int) -> int | None:
        """The sentence that a text cursor is in, or has just left."""
        found = self.sentences[self.between(cursor - 1, cursor + 1)]
        return int(found[-1]) if len(found) else None

    def spans_of(self, sentences: int | Ints) -> list[Span]:
        found = np.isin(self.sentences, sentences, kind="sort") & (self.starts < self.ends)
        return list(zip(self.starts[found].tolist(), self.ends[found].tolist(), strict=True))

    def extent(self, sentences: range) -> Span:
        """From the start of the first of some sentences to the end of the last."""
        found = (sentences.start <= self.sentences) & (self.sentences < sentences.stop)
        return int(self.starts[found].min()), int(self.ends[found].max())

    def edited(self, edit: Edit) -> SpanIndex:
        """The spans moved along with the text, to serve until it has been analysed again."""
        cut, change = edit.position + edit.removed, edit.added - edit.removed
        starts = np.where(self.starts < edit.position, self.starts, self.starts.clip(cut) + change)
        ends = np.where(self.ends > cut, self.ends + change, self.ends.clip(max=edit.position))
        return SpanIndex(starts, np.maximum(starts, ends), self.sentences)


def sentences_at(
    indexes: Iterable[SpanIndex], positions: Iterable[Iterable[int]]
) -> frozenset[int]:
    """The sentences that hold some positions, which are given for each document."""
    pairs = zip(indexes, positions, strict=False)
    found = (index.sentence_at(position) for index, its_own in pairs for position in its_own)
    return frozenset(sentence for sentence in found if sentence is not None)


def span_indexes(analysis: Analysis, progress: Progress) -> list[SpanIndex]:
    """One for each document."""
    spans = analysis.sentences.spans
    (starts, ends), sentences = spans.values.T, spans.rows
    documents = analysis.document_of[sentences]
    order = np.lexsort((starts, documents))
    cuts = np.searchsorted(documents[order], np.arange(1, len(analysis.documents)))
    return [SpanIndex(starts[part], ends[part], sentences[part]) for part in np.split(order, cuts)]
