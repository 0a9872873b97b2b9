"""The products of all pairs of rows of a sparse matrix, a tile at a time, each pair once."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Ints
from engine.progress import Progress
from engine.ranking import DIGITS
from engine.statistics.tf_idf import holder_counts

SIDE = 512
CROWDED = 0.5  # shared columns per pair of rows, from which full tiles are quicker than lists
COMMON = 1 / 8  # a column in this share of the rows is quicker to multiply as a dense one


class Tile(NamedTuple):
    """Pairs of an `earlier` and a `later` row, where a value of 0 stands for no pair.

    The three arrays are lists of one length, or a column, a row and the grid that they span.
    Arithmetic on them reads the same either way.
    """

    earlier: Ints
    later: Ints
    values: Floats

    @property
    def pair_count(self) -> int:
        return int(np.count_nonzero(self.values > 0))

    def fold(self, how: np.ufunc, by_row: Any, to_earlier: Any, to_later: Any) -> None:
        """Combine a value for each pair into `by_row`, at the one end and at the other."""
        if self.values.ndim == 2:
            to_earlier, to_later = how.reduce(to_earlier, axis=1), how.reduce(to_later, axis=0)
        how.at(by_row, self.earlier.ravel(), to_earlier)
        how.at(by_row, self.later.ravel(), to_later)

    def above(self, threshold: float) -> tuple[Ints, Ints]:
        """The two ends of the pairs whose value is above a threshold by more than rounding."""
        found = np.flatnonzero(self.values > threshold + 10**-DIGITS)
        if self.values.ndim == 1:
            return self.earlier[found], self.later[found]
        rows = found // self.later.size
        return self.earlier.take(rows), self.later.take(found - rows * self.later.size)


class _Band(NamedTuple):
    rows: Ints
    common: csr_array
    rare: csr_array


def products(
    matrix: csr_array, progress: Progress, weights: Floats | None = None, part: range = range(1)
) -> Iterator[Tile]:
    """The sum of one row's entry × the other's × the column's weight, for every pair.

    A caller that goes through them `part.stop` times says in `part.start` which time this is.
    """
    matrix, weights = _distinct_shared_columns(matrix, weights)
    holders, rows = holder_counts(matrix), np.flatnonzero(np.diff(matrix.indptr))
    crowded = holders @ holders > CROWDED * len(rows) ** 2
    common = crowded & (holders > COMMON * len(rows))
    bands = []
    for start in range(0, len(rows), SIDE):
        progress.step(part.start, part.stop)
        band = matrix[rows[start : start + SIDE]]
        bands.append(_Band(rows[start : start + SIDE], band[:, common], band[:, ~common]))

    for index, later in enumerate(bands):
        dense = (later.common.toarray() * weights[common]).T
        sparse = later.rare.multiply(weights[~common]).T.tocsr()
        for earlier in bands[: index + 1]:
            progress.step(part.start + (index / len(bands)) ** 2, part.stop)
            found = earlier.rare @ sparse
            if crowded:
                grid = earlier.common.toarray() @ dense
                if found.nnz:
                    grid += found.toarray()
                tile = Tile(earlier.rows[:, None], later.rows[None, :], grid)
            else:
                firsts = np.repeat(earlier.rows, np.diff(found.indptr))
                tile = Tile(firsts, later.rows.take(found.indices), found.data)
            if earlier is later:
                tile.values[tile.earlier >= tile.later] = 0
            yield tile


def _distinct_shared_columns(matrix: csr_array, weights: Floats | None) -> tuple[csr_array, Floats]:
    """Equal columns, such as the parts of one phrase, become one with the sum of their weights."""
    shared = np.flatnonzero(holder_counts(matrix) > 1)
    fingerprints = np.random.default_rng(0).normal(size=(2, matrix.shape[0])) @ matrix
    _, firsts, kinds = np.unique(
        (fingerprints[0] + 1j * fingerprints[1])[shared], return_index=True, return_inverse=True
    )
    merged = np.bincount(kinds, None if weights is None else weights[shared])
    return matrix[:, shared[firsts]], merged.astype(float)
