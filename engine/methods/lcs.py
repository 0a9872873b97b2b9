"""Mussina, Aubakirov and Trigo (2018): a sentence graph weighted by the longest common phrase."""

from collections import Counter

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Ints, bounds_of
from engine.methods.graphs.heaviest_shared import edge_tallies
from engine.methods.graphs.strong_edges import ranking_of, strong_above
from engine.progress import Progress
from engine.ranking import Ranking
from engine.statistics.ngrams import NGrams, ngrams
from engine.text.words import STOP


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    index = analysis.derived(ngrams, progress)
    whole = ~index.only_in_longer
    rows, weights, counts = edge_tallies(
        index.held[:, whole], characters(analysis, index)[whole], progress
    )
    sums = (weights * counts).astype(float)
    strong = weights > strong_above(float(sums.sum()), int(counts.sum()))
    return ranking_of(
        np.bincount(rows, sums * strong, len(analysis)).astype(float),
        np.bincount(rows, sums, len(analysis)).astype(float),
    )


def characters(analysis: Analysis, index: NGrams) -> Ints:
    """By n-gram: its length with spaces, each term in its commonest spelling."""
    vocabulary = analysis.vocabulary
    uses = np.bincount(analysis.words.values)
    spellings: Counter[tuple[int, str]] = Counter()
    for form in np.flatnonzero(uses).tolist():
        spellings[int(vocabulary.term_of[form]), vocabulary.normal_forms[form]] += int(uses[form])
    lengths = np.zeros(analysis.term_count, np.int64)
    for (term, spelling), _ in reversed(spellings.most_common()):
        if term != STOP:
            lengths[term] = len(spelling)
    ends = bounds_of(lengths[analysis.terms.values] + 1)
    return ends[index.starts + index.lengths] - ends[index.starts] - 1
