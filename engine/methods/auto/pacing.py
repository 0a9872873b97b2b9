"""Keep a summary from neglecting a section, a stretch of a book, or one of several documents."""

import numpy as np

from engine.arrays import Floats, Ints, bounds_of
from engine.methods.auto.evidence import Evidence

BOOK = 15_000  # words; in a shorter text, a part may well deserve less than the others
STRETCHES = 20
LEAST_SHARE = 0.6  # of what an even spread would give a stretch
SECTION = 200  # words
SECTION_DUE = 0.19  # of the text, for a section of that length: just within the usual summary
GIST = 0.1  # of the text; a shorter summary need not visit every section


def paced(evidence: Evidence, order: Ints) -> Ints:
    """The order, with picks brought forward. Each is due at some share of the text's words."""
    sizes = evidence.sizes[order]
    due = (
        np.cumsum(sizes) / sizes.sum(),
        _due_in_stretch(evidence, order),
        _due_in_section(evidence, order),
    )
    return order[np.argsort(np.minimum.reduce(due), kind="stable")]


def _due_in_stretch(evidence: Evidence, order: Ints) -> Floats:
    """When each pick's stretch would fall behind without it."""
    document = evidence.layout.document
    within = document.words_before * STRETCHES // document.words * (document.words > BOOK)
    stretches = (document.part * STRETCHES + within)[order]
    sizes = evidence.sizes[order]
    totals = np.bincount(stretches, sizes).astype(np.int64)
    by_stretch = np.argsort(stretches, kind="stable")
    picked = np.empty(len(order))
    picked[by_stretch] = np.cumsum(sizes[by_stretch])
    due: Floats = (picked - bounds_of(totals)[stretches]) / totals[stretches] / LEAST_SHARE
    return due


def _due_in_section(evidence: Evidence, order: Ints) -> Floats:
    """The longer a section, the sooner its best pick is due. Short ones in a row count as one."""
    section = evidence.layout.section
    long = section.words >= SECTION
    parts = np.cumsum((section.rows_before == 0) & (long | np.roll(long, 1)))
    totals = np.bincount(parts, evidence.sizes)
    found, best = np.unique(parts[order], return_index=True)
    due = np.full(len(order), np.inf)
    due[best] = np.maximum(GIST, SECTION_DUE * SECTION / totals[found])
    return due
