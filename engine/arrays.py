"""The array types of the engine, and the few operations on them that numpy lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]


def bounds_of(sizes: Ints | Bools) -> Ints:
    """Where each of several runs laid end to end starts, and last where they end."""
    return np.concatenate(([0], np.cumsum(sizes, dtype=np.int64)))


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """`range(start, start + size)` for each pair, end to end."""
    bounds = bounds_of(sizes)
    return np.repeat(starts - bounds[:-1], sizes) + np.arange(bounds[-1])


def ratio(above: Any, below: Any) -> Floats:
    """`above / below`, and 0 where there is nothing to divide by."""
    result = np.zeros(np.broadcast(above, below).shape)
    np.divide(above, below, out=result, where=np.not_equal(below, 0))
    return result
