"""Mussina, Aubakirov and Trigo (2018): a sentence graph with Okapi BM25 over n-grams."""

from collections.abc import Iterator

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Floats, ratio
from engine.methods.graphs.strong_edges import rank_by_strong_edges
from engine.progress import Progress
from engine.ranking import DIGITS, Ranking
from engine.statistics.ngrams import NGrams, ngrams
from engine.statistics.pairs import Tile, products
from engine.statistics.tf_idf import holder_counts

K1, B = 1.2, 0.75


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    index = analysis.derived(ngrams, progress)
    idf = _idf(index)
    # A sentence is a set, so an n-gram's frequency in it is 1; each direction counts half.
    half = (K1 + 1) / (1 + K1 * (1 - B + B * ratio(index.sizes, index.sizes.mean()))) / 2

    def edges(part: range) -> Iterator[Tile]:
        for earlier, later, weights in products(index.held, progress, idf, part):
            weights[weights < 10**-DIGITS] = 0
            weights *= half[earlier] + half[later]
            yield Tile(earlier, later, weights)

    return rank_by_strong_edges(edges, len(analysis))


def _idf(index: NGrams) -> Floats:
    """An n-gram in more than half of the sentences gets half the mean IDF, not a negative one."""
    sentences, listed = index.held.shape
    unlisted = np.ones(index.sizes.sum() - index.held.nnz)
    holders = np.concatenate((holder_counts(index.held), unlisted))
    idf = np.log(sentences - holders + 0.5) - np.log(holders + 0.5)
    return np.where(holders > sentences / 2, ratio(idf.sum(), len(idf)) / 2, idf)[:listed]
