"""The edges of an unweighted, undirected graph, in little memory however many there are."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array

from engine.arrays import Floats, Ints

CROWDED = 1 / 16  # the share of its possible edges from which a batch is kept as bits
LISTED_TOGETHER = 2**21


class Links:
    """Made from batches of edges, each edge given once, as the rows at its two ends."""

    def __init__(self, batches: Iterable[tuple[Ints, Ints]], size: int) -> None:
        self._size = size
        self._grids: list[tuple[slice, slice, NDArray[np.uint8]]] = []
        self._lists: list[coo_array] = []
        self._ones = np.ones(0)
        waiting: list[Ints] = []
        count = 0
        for earlier, later in batches:
            if len(earlier) and not self._keep_as_bits(earlier, later):
                waiting.append(np.array((earlier, later), np.int32))
                count += len(earlier)
            if count >= LISTED_TOGETHER:
                self._keep_as_list(waiting)
                waiting, count = [], 0
        if waiting:
            self._keep_as_list(waiting)

    def multiply(self, vector: Floats, report: Callable[[], None]) -> Floats:
        """By row: the sum of its neighbours' values."""
        sums = np.zeros(self._size)
        for edges in self._lists:
            report()
            sums += edges @ vector + vector @ edges
        for rows, columns, bits in self._grids:
            report()
            grid = np.unpackbits(bits, axis=1, count=columns.stop - columns.start).astype(float)
            sums[rows] += grid @ vector[columns]
            sums[columns] += vector[rows] @ grid
        return sums

    def _keep_as_bits(self, earlier: Ints, later: Ints) -> bool:
        rows, columns = (slice(int(ends.min()), int(ends.max()) + 1) for ends in (earlier, later))
        height, width = rows.stop - rows.start, columns.stop - columns.start
        if len(earlier) < max(CROWDED * height * width, height + width):
            return False
        grid = np.zeros((height, width), bool)
        grid.ravel()[(earlier - rows.start) * width + (later - columns.start)] = True
        self._grids.append((rows, columns, np.packbits(grid, axis=1)))
        return True

    def _keep_as_list(self, batches: list[Ints]) -> None:
        earlier, later = np.concatenate(batches, axis=1)
        if len(self._ones) < len(earlier):
            self._ones = np.ones(len(earlier))  # shared, or the weights would double the memory
        ones = self._ones[: len(earlier)]
        self._lists.append(coo_array((ones, (earlier, later)), (self._size, self._size)))
