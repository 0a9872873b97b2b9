"""The array types of the engine, and the few operations on them that numpy lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]

MIXER = np.uint64(0x9E3779B97F4A7C15)  # Knuth's: odd, so that no two keys have the same product


def bounds_of(sizes: Ints | Bools) -> Ints:
    """Where each of several runs laid end to end starts, and last where they end."""
    bounds = np.zeros(len(sizes) + 1, np.int64)
    np.add.accumulate(sizes, dtype=np.int64, out=bounds[1:])
    return bounds


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """`range(start, start + size)` for each pair, end to end."""
    bounds = bounds_of(sizes)
    return (starts - bounds[:-1]).repeat(sizes) + np.arange(bounds[-1])


def first_places(ids: Ints, size: int) -> Ints:
    """For each id below `size`: where it first occurs, or `len(ids)` if it never does."""
    places = np.full(size, len(ids))
    np.minimum.at(places, ids, np.arange(len(ids)))
    return places


def factorise(keys: Ints) -> tuple[Ints, Ints]:
    """Number distinct keys by first occurrence: each key's number, and each number's place.

    It hashes, which takes a third of the time that `np.unique` takes to sort. In each round one
    key wins each slot, and those that differ from their slot's winner go on to the next.
    """
    winners, waiting = np.empty(len(keys), np.int64), np.arange(len(keys))
    mixed = keys.astype(np.uint64)
    while len(waiting):
        bits, mixed = len(waiting).bit_length(), mixed * MIXER
        slots = (mixed >> np.uint64(64 - bits)).view(np.int64)
        found = first_places(slots, 1 << bits)[slots]
        winners[waiting] = waiting[found]
        lost = np.flatnonzero(mixed[found] != mixed)
        waiting, mixed = waiting[lost], mixed[lost]
    firsts = np.flatnonzero(winners == np.arange(len(keys)))
    numbers = np.empty(len(keys), np.int32)
    numbers[firsts] = np.arange(len(firsts))
    return numbers[winners], firsts


def ratio(above: Any, below: Any) -> Floats:
    """`above / below`, and 0 where there is nothing to divide by."""
    result = np.zeros(np.broadcast(above, below).shape)
    np.divide(above, below, out=result, where=np.not_equal(below, 0))
    return result
