"""Mihalcea and Tarau (2004): weighted PageRank over the terms that sentences share."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from engine.analysis import Analysis
from engine.arrays import Floats
from engine.messages import Message
from engine.methods.graphs.random_walk import Multiply, stationary
from engine.progress import Progress
from engine.ranking import Contribution, Ranking
from engine.statistics.tf_idf import holder_counts


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    scores = stationary(_edge_product(analysis), len(analysis), progress)
    reason = Message("shares words with sentences that are well connected themselves")
    return Ranking.by_score(scores, Contribution(reason, scores))


def _edge_product(analysis: Analysis) -> Multiply:
    """Multiplication by the edges: shared terms / (ln of one length + ln of the other).

    The divisor depends only on the two lengths, so the sentences of one length are summed term by
    term, and no pair of sentences is ever looked at.
    """
    held = analysis.term_counts[:, holder_counts(analysis.term_counts) > 1]
    lengths, kind = np.unique(np.maximum(analysis.terms.sizes, 1), return_inverse=True)
    below = np.add.outer(np.log(lengths), np.log(lengths))
    below[below == 0] = 1  # two sentences of one term each
    shape, sizes = (held.shape[1], len(lengths)), np.diff(held.indptr)
    cells = held.indices.astype(np.int64) * len(lengths) + np.repeat(kind, sizes)
    used, columns = np.unique(cells, return_inverse=True)
    in_cell = csr_array((np.ones(held.nnz), columns, held.indptr), (len(analysis), len(used)))
    summing, table = in_cell.T, np.zeros(shape)
    weights, to_itself = 1 / below, sizes / below[kind, kind]

    def multiply(vector: Floats, report: Callable[[], None]) -> Floats:
        report()
        table.ravel()[used] = summing @ vector
        return in_cell @ (table @ weights).take(used) - to_itself * vector

    return multiply
