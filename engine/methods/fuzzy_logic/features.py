"""The eight features that Kamble and others name, each from 0 to 1."""

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools, Floats, Ints, ratio
from engine.document import Kind
from engine.messages import Message
from engine.methods.fuzzy_logic.inference import Feature
from engine.methods.scaling import of_largest
from engine.progress import Progress
from engine.statistics.frequency import commonest
from engine.statistics.placement import places_within, shared_with
from engine.statistics.tf_idf import idf, tf_idf
from engine.statistics.word_classes import numbers, per_row, proper_nouns

THEMATIC_TERMS = 10


def features(analysis: Analysis, progress: Progress) -> dict[str, Feature]:
    def share(marked: Bools) -> Floats:
        return np.minimum(ratio(per_row(analysis, marked), analysis.lengths), 1)

    counts = analysis.term_counts
    position = np.maximum(5 - places_within(analysis.row_paragraphs), 0) / 5
    weight = counts @ analysis.derived(idf, progress)
    thematic = counts[:, commonest(analysis, THEMATIC_TERMS)].sum(axis=1)
    return {
        "title": Feature(
            Message("has words of the title"), ratio(*shared_with(analysis, _titles(analysis)))
        ),
        "length": length(analysis),
        "position": Feature(Message("comes early in its paragraph"), position),
        "numbers": Feature(
            Message("holds figures"), share(analysis.derived(numbers, progress)), 0.2
        ),
        "weight": Feature(Message("has distinctive words"), of_largest(weight)),
        "similarity": Feature(
            Message("resembles the other sentences"), of_largest(_similarity(analysis, progress))
        ),
        "thematic": Feature(Message("has the ten commonest words"), of_largest(thematic)),
        "names": Feature(
            Message("holds names"), share(analysis.derived(proper_nouns, progress)), 0.3
        ),
    }


def length(analysis: Analysis) -> Feature:
    return Feature(Message("is long"), of_largest(analysis.lengths))


def _titles(analysis: Analysis) -> Ints:
    """Each document's title, or its first sentence if it has none."""
    titles = np.flatnonzero(analysis.sentences.kinds == Kind.TITLE)
    firsts = analysis.candidates[places_within(analysis.row_documents) == 0]
    untitled = ~np.isin(analysis.document_of[firsts], analysis.document_of[titles])
    return np.concatenate((titles, firsts[untitled]))


def _similarity(analysis: Analysis, progress: Progress) -> Floats:
    """The sum of cosines to the others is one product, with the sum of the others."""
    rows = analysis.derived(tf_idf, progress)
    shares = rows.copy()
    shares.data *= rows.sum(axis=0)[rows.indices] - rows.data
    return shares.sum(axis=1)
