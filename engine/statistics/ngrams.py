"""The index of 1- to 5-grams of terms. It lists only those that two sentences or more share."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from engine.analysis import Analysis
from engine.arrays import Bools, Ints, first_places
from engine.progress import Progress
from engine.text.words import Runs

LONGEST = 5
UNLISTED = -1


@dataclass(frozen=True, eq=False)
class NGrams:
    """A *place* is an index into `analysis.terms.values`."""

    held: csr_array  # rows by listed n-grams: 1 where the sentence holds it
    sizes: Ints  # by row: its distinct n-grams, listed or not
    at: Ints  # by n - 1 and place: the n-gram that starts there, or UNLISTED
    lengths: Ints  # by n-gram: its n
    starts: Ints  # by n-gram: its first place
    counts: Ints  # by n-gram: its occurrences

    @property
    def only_in_longer(self) -> Bools:
        """By n-gram: whether one that is a term longer accounts for all its occurrences."""
        inside = np.zeros(len(self.counts), bool)
        longer = np.flatnonzero(self.lengths > 1)
        for offset in (0, 1):
            parts = self.at[self.lengths[longer] - 2, self.starts[longer] + offset]
            inside[parts[self.counts[parts] == self.counts[longer]]] = True
        return inside


def ngrams(analysis: Analysis, progress: Progress) -> NGrams:
    terms = analysis.terms
    at, total = _repeated(terms, analysis.term_count, progress)
    levels, places = np.nonzero(at != UNLISTED)
    found = at[levels, places]
    held = csr_array((np.ones(len(found)), (terms.rows[places], found)), (len(terms), total))
    progress.check()
    sizes = ngram_totals(terms) - held.sum(axis=1).astype(np.int64) + np.diff(held.indptr)
    shared = np.flatnonzero(np.bincount(held.indices, minlength=total) > 1)
    renumbered = np.full(total + 1, UNLISTED)  # the extra one is where UNLISTED itself points
    renumbered[shared] = np.arange(len(shared))
    first = first_places(found, total)[shared]
    counts = np.bincount(found, minlength=total)[shared]
    return NGrams(
        held[:, shared].sign(), sizes, renumbered[at], levels[first] + 1, places[first], counts
    )


def ngram_totals(terms: Runs) -> Ints:
    """By run: how many 1- to 5-grams it has, each occurrence counted."""
    return np.maximum(terms.sizes[:, None] - np.arange(LONGEST), 0).sum(axis=1)


def _repeated(terms: Runs, term_count: int, progress: Progress) -> tuple[Ints, int]:
    """Number the n-grams that occur twice. Only those can grow into longer ones that do."""
    at = np.full((LONGEST, len(terms.values)), UNLISTED)
    places, total = np.arange(len(terms.values)), 0
    left = terms.bounds[1:][terms.rows] - places
    for level in range(LONGEST):
        progress.check()
        places = places[left[places] > level]
        prefixes = at[level - 1, places] if level else 0
        keys = prefixes * term_count + terms.values[places + level]
        _, kinds, counts = np.unique(keys, return_inverse=True, return_counts=True)
        repeats = counts > 1
        places, kinds = places[repeats[kinds]], kinds[repeats[kinds]]
        at[level, places] = total + np.cumsum(repeats)[kinds] - 1
        total += int(repeats.sum())
    return at, total
