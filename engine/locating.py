"""Which sentences stand at a place in a document's text."""

from dataclasses import dataclass

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Ints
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


def span_index(analysis: Analysis, document: int) -> SpanIndex:
    return analysis.derived(_span_indexes, Progress())[document]


def _span_indexes(analysis: Analysis, progress: Progress) -> list[SpanIndex]:
    flat = [
        value
        for index, sentence in enumerate(analysis.sentences)
        for start, end in sentence.spans
        for value in (start, end, index)
    ]
    starts, ends, sentences = np.reshape(flat, (-1, 3)).T
    documents = analysis.document_of[sentences]
    order = np.lexsort((starts, documents))
    cuts = np.searchsorted(documents[order], np.arange(1, len(analysis.documents)))
    return [SpanIndex(starts[part], ends[part], sentences[part]) for part in np.split(order, cuts)]
