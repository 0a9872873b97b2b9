"""TextRank as Mussina, Aubakirov and Trigo (2018) use it: shared n-grams, and no PageRank."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.analysis import Analysis
from engine.methods.graphs.strong_edges import rank_by_strong_edges
from engine.progress import Progress
from engine.ranking import Ranking
from engine.statistics.ngrams import ngrams
from engine.statistics.pairs import Tile, products


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    return rank_by_strong_edges(partial(edges, analysis, progress), len(analysis))


def edges(analysis: Analysis, progress: Progress, part: range = range(1)) -> Iterator[Tile]:
    """Shared n-grams / (log10 of one sentence's n-gram count + log10 of the other's)."""
    index = analysis.derived(ngrams, progress)
    logs = np.log10(np.maximum(index.sizes, 1))
    for earlier, later, shared in products(index.held, progress, part=part):
        below = logs[earlier] + logs[later]
        below[below == 0] = 1  # two sentences of one term each
        yield Tile(earlier, later, np.divide(shared, below, out=below))
