"""Keep a summary from neglecting any stretch of a book, or any one of several documents."""

import numpy as np

from engine.arrays import Ints, bounds_of
from engine.methods.auto.evidence import Evidence

BOOK = 15_000  # words; a shorter text may well have a part that deserves no pick
STRETCHES = 20
LEAST_SHARE = 0.6  # of what an even spread would give a stretch


def paced(evidence: Evidence, order: Ints) -> Ints:
    """The order, with the next pick of a stretch brought forward whenever it falls behind."""
    document = evidence.layout.document
    within = document.words_before * STRETCHES // document.words * (document.words > BOOK)
    stretches = (document.part * STRETCHES + within)[order]
    if not stretches.any():
        return order
    sizes = evidence.sizes[order]
    totals = np.bincount(stretches, sizes).astype(np.int64)
    by_stretch = np.argsort(stretches, kind="stable")
    picked = np.empty(len(order))
    picked[by_stretch] = np.cumsum(sizes[by_stretch])
    due = (picked - bounds_of(totals)[stretches]) / totals[stretches] / LEAST_SHARE
    return order[np.argsort(np.minimum(np.cumsum(sizes) / sizes.sum(), due), kind="stable")]
