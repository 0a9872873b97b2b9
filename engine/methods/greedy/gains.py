"""Every remaining sentence's gain, kept up to date as the worth of its terms changes."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Ints

TIE = 1e-13


class Gains:
    """A gain is a sum over *uses*: a term together with how often the sentence has it.

    `worth(terms, counts)` values uses. Rows are kept by length, since length alone sets the cost.
    """

    def __init__(
        self, counts: csr_array, rows: Ints, sizes: Ints, worth: Callable[[Ints, Floats], Floats]
    ) -> None:
        self._counts, self._worth = counts, worth
        self._rows = rows[np.argsort(sizes[rows], kind="stable")]
        self.lengths, self._starts = np.unique(sizes[self._rows], return_index=True)
        self._bounds = [*self._starts.tolist(), len(rows)]

        held = counts[self._rows]
        width = int(held.data.max()) + 1
        keys, uses = np.unique(
            held.indices * np.int64(width) + held.data.astype(np.int64), return_inverse=True
        )
        self._terms, self._times = keys // width, (keys % width).astype(float)
        self._uses_of = np.searchsorted(self._terms, np.arange(counts.shape[1] + 1)).tolist()
        self._values = worth(self._terms, self._times)
        by_use = csr_array((np.ones(held.nnz), uses, held.indptr), (len(rows), len(keys))).tocsc()
        self._gains = by_use @ self._values
        self._holders = np.split(by_use.indices.astype(np.intp), by_use.indptr[1:-1])

        # To raise most rows is to lower the rest, and raise a base that all have in common.
        self._base = 0.0
        self._inverted = (np.diff(by_use.indptr) > len(rows) / 2).astype(float)
        for use in np.flatnonzero(self._inverted):
            self._holders[use] = np.delete(np.arange(len(rows)), self._holders[use])
        self._sizes = np.array([len(holders) for holders in self._holders])
        self._signs = 1 - 2 * self._inverted

    def take_best(self, costs: Floats) -> tuple[int, float, float]:
        """The earliest row with the most gain less cost, and those two. Costs go by `lengths`."""
        net = np.maximum.reduceat(self._gains, self._starts) - costs
        enough = net[net.argmax()] - TIE
        found = []
        for kind in (net >= enough).nonzero()[0].tolist():
            start, end = self._bounds[kind : kind + 2]
            place = start + (self._gains[start:end] >= enough + costs[kind]).argmax()
            found.append((self._rows[place], place, costs[kind]))
        row, place, cost = min(found)
        gain, self._gains[place] = self._gains[place] + self._base, -np.inf
        return row, gain, cost

    def terms_of(self, row: int) -> tuple[Ints, Floats]:
        entries = slice(*self._counts.indptr[row : row + 2])
        return self._counts.indices[entries], self._counts.data[entries]

    def revalue(self, terms: Ints) -> None:
        bounds = self._uses_of
        listed = [use for term in terms.tolist() for use in range(bounds[term], bounds[term + 1])]
        uses = np.array(listed)
        values = self._worth(self._terms[uses], self._times[uses])
        changes = values - self._values[uses]
        self._values[uses] = values
        self._base += changes @ self._inverted[uses]
        rows = np.concatenate([self._holders[use] for use in listed])
        np.add.at(self._gains, rows, (changes * self._signs[uses]).repeat(self._sizes[uses]))
