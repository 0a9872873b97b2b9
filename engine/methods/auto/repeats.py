"""Find the rows that say nearly the same as a better one, without comparing all pairs."""

import numpy as np

from engine.arrays import Bools, Ints
from engine.methods.auto.evidence import Evidence

SHARED_PAIRS = 2  # with one better row, before the two are compared
NEARLY_ALL = 0.75  # of a row's terms
FEWEST_TERMS = 3
SETBACK = 0.6  # of the whole order


def find_repeats(evidence: Evidence, order: Ints) -> Bools:
    """By row: whether one row earlier in the order holds nearly all its terms."""
    rows, twins = _likeliest_twins(evidence, order)
    own, others = _terms(evidence, rows), _terms(evidence, twins)
    owners = own // evidence.words.size
    terms = np.bincount(owners, minlength=len(rows))
    shared = np.bincount(owners, np.isin(own, others, assume_unique=True), len(rows))
    repeats = np.zeros(len(order), bool)
    repeats[rows] = (shared >= NEARLY_ALL * terms) & (terms >= FEWEST_TERMS)
    return repeats


def put_back(order: Ints, rows: Bools) -> Ints:
    """Move rows down, but not to the very end: clauses that mirror each other both matter."""
    return order[
        np.argsort(np.arange(len(order)) + SETBACK * len(order) * rows[order], stable=True)
    ]


def _likeliest_twins(evidence: Evidence, order: Ints) -> tuple[Ints, Ints]:
    """Each pair belongs to the best row that has it; a row's twin owns the most of its pairs."""
    pairs, count = evidence.pairs, len(order)
    is_term = evidence.words.is_term > 0
    telling = (is_term[pairs.left] | is_term[pairs.right]) & (pairs.counts > 1)
    kept = np.flatnonzero(telling[pairs.runs.values])
    values, ranks = pairs.runs.values[kept], np.argsort(order)[pairs.runs.rows[kept]]
    owners = np.full(pairs.size, count)
    np.minimum.at(owners, values, ranks)
    borrowed = owners[values] < ranks
    links, votes = np.unique((ranks * count + owners[values])[borrowed], return_counts=True)
    links = links[votes >= SHARED_PAIRS][np.argsort(-votes[votes >= SHARED_PAIRS], kind="stable")]
    borrowers, best = np.unique(links // count, return_index=True)
    return order[borrowers], order[links[best] % count]


def _terms(evidence: Evidence, rows: Ints) -> Ints:
    """The distinct terms of some rows, as keys that also tell which of the rows they are in."""
    words = evidence.words.runs.take(rows)
    keys = words.rows * evidence.words.size + words.values
    keys = np.sort(keys[evidence.words.is_term[words.values] > 0])
    return keys[np.diff(keys, prepend=-1) != 0]
