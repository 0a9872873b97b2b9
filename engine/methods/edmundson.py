"""Edmundson (1969): cue words, key words, title words and location, in equal parts."""

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Ints
from engine.messages import Message
from engine.methods.cue_words import cue_balance
from engine.methods.scaling import from_zero_to_one
from engine.methods.sumbasic_simple import FREQUENT_WORDS
from engine.progress import Progress
from engine.ranking import Contribution, Ranking
from engine.statistics.frequency import significant_terms, term_totals
from engine.statistics.placement import shared_with


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    key = significant_terms(analysis)
    parts = (
        (
            Message("has words such as “important”, and few such as “perhaps”"),
            cue_balance(analysis, progress),
        ),
        (FREQUENT_WORDS, analysis.term_counts[:, key] @ term_totals(analysis)[key]),
        (
            Message("has words of the title and headings"),
            shared_with(analysis, analysis.headings)[0],
        ),
        (Message("opens or closes a paragraph or the text"), _location(analysis)),
    )
    reasons = [Contribution(name, from_zero_to_one(values)) for name, values in parts]
    return Ranking.by_score(np.sum([reason.values for reason in reasons], axis=0), *reasons)


def _location(analysis: Analysis) -> Ints:
    """A point each for the first and last paragraph, and the first and last sentence in one."""
    paragraphs, documents = analysis.row_paragraphs, analysis.row_documents
    in_first = paragraphs == paragraphs[np.searchsorted(documents, documents)]
    in_last = paragraphs == paragraphs[np.searchsorted(documents, documents, "right") - 1]
    opens, closes = np.diff(paragraphs, prepend=-1) != 0, np.diff(paragraphs, append=-1) != 0
    return np.sum((in_first, in_last, opens, closes), axis=0)
