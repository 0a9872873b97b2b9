"""SumBasic's terms, most probable first, each with the sentences that still hold it."""

from collections.abc import Iterable
from heapq import heapify, heappop, heapreplace
from itertools import pairwise
from math import log

from scipy.sparse import csr_array

from engine.arrays import Floats
from engine.ranking import DIGITS

GRAIN = 10**DIGITS


class TermQueue:
    """Terms are compared by log(-log p): in a book p underflows, and so does log p."""

    def __init__(self, probabilities: Floats, counts: csr_array) -> None:
        self.probabilities: list[float] = probabilities.tolist()
        self._first_keys = [log(-log(p)) if p < 1 else 0.0 for p in self.probabilities]
        self._squarings = [0] * len(probabilities)
        self._heap = [(self._key(term), term) for term in range(len(probabilities))]
        heapify(self._heap)
        # Latest first, so that the earliest is the cheap one to remove.
        by_term = counts.tocsc()
        rows = by_term.indices.tolist()
        self._holders = [rows[a:b][::-1] for a, b in pairwise(by_term.indptr.tolist())]
        self._taken = [False] * counts.shape[0]

    def contenders(self) -> list[int]:
        """The remaining rows that hold the most probable term, in order; at the end, none."""
        heap, taken = self._heap, self._taken
        while heap:
            key, term = heap[0]
            rows = self._holders[term]
            while rows and taken[rows[-1]]:
                rows.pop()
            if not rows:
                heappop(heap)
            elif key != (current := self._key(term)):
                heapreplace(heap, (current, term))
            elif self.probabilities[term] == 0:
                return rows[-1:]  # every weight has vanished, so the earliest wins
            else:
                return [row for row in reversed(rows) if not taken[row]]
        return []

    def take(self, row: int, terms: Iterable[int]) -> None:
        self._taken[row] = True
        for term in terms:
            self.probabilities[term] *= self.probabilities[term]
            self._squarings[term] += 1

    def _key(self, term: int) -> int:
        return round((self._first_keys[term] + self._squarings[term] * log(2)) * GRAIN)
