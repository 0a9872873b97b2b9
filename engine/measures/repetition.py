"""How much a summary says twice."""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import ratio
from engine.measures.counts import counts_of
from engine.progress import Progress
from engine.selection import Summary
from engine.statistics.pairs import products


def repetition(summary: Summary, progress: Progress) -> float:
    """The mean over the picks of the highest cosine, by term counts, to another pick."""
    counts = counts_of(summary.analysis, summary.picks, progress)
    if not counts.nnz:
        return 0.0
    norms = np.sqrt(counts.power(2).sum(axis=1))
    nearest = np.zeros(len(norms))
    for tile in products(csr_array(counts.multiply(ratio(1, norms)[:, None])), progress):
        tile.fold(np.maximum, nearest, tile.values, tile.values)
    return min(1.0, float(nearest.mean()))
