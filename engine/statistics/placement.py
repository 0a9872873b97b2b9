"""Where sentences stand, and what they share with the titles above them."""

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Ints


def places_within(units: Ints) -> Ints:
    """From each row's document or paragraph: how many rows come before it there."""
    return np.arange(len(units)) - np.searchsorted(units, units)


def shared_with(analysis: Analysis, sentences: Ints) -> tuple[Ints, Ints]:
    """By row: how many it holds of the terms that these sentences have in its own document.

    Also, by row, how many such terms there are.
    """
    width = max(len(analysis.vocabulary.terms), 1)
    terms = analysis.terms_in(analysis.all_words.take(sentences))
    wanted = np.unique(analysis.document_of[sentences][terms.rows] * width + terms.values)
    rows, columns = analysis.term_counts.tocoo().coords
    held = np.isin(analysis.row_documents[rows] * width + columns, wanted)
    totals = np.bincount(wanted // width, minlength=len(analysis.documents))
    return np.bincount(rows[held], minlength=len(analysis)), totals[analysis.row_documents]
