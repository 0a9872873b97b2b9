"""How much of a likely summary each row would add to the rows picked so far."""

import numpy as np

from engine.arrays import Floats, Ints, ranges
from engine.methods.auto.units import Units, weighted
from engine.text.words import Runs

LEAST = (
    -20
)  # as an exponent; products of smaller values would be subnormal floats, which are very slow


class Uncovered:
    """The worth still to be gained from one kind of unit, with `chances` as in a `Forecast`.

    A unit is worth the chance that a summary holds it more often than the picks already do.
    """

    def __init__(self, units: Units, chances: Floats) -> None:
        self._runs, repetitions = _grouped(units)
        self._chances, self._decay = chances[0], np.log(chances[1])
        self._spent = np.zeros(units.size, np.float32)
        weights = np.ones(len(repetitions), np.float32)
        again = np.flatnonzero(repetitions)
        weights[again] = _exp(self._decay[self._runs.values[again]] * repetitions[again])
        self._matrix = weighted(self._runs, units.size, weights)

    def gains(self, memory: float) -> Floats:
        """By row, if each picked occurrence counts as `memory` of one."""
        return self._matrix @ (self._chances * _exp(self._spent * np.float32(memory)))

    def cover(self, rows: Ints) -> None:
        units = self._runs.values[ranges(self._runs.bounds[rows], self._runs.sizes[rows])]
        np.add.at(self._spent, units, self._decay[units])


def _exp(values: Floats) -> Floats:
    return np.exp(np.maximum(values, LEAST))


def _grouped(units: Units) -> tuple[Runs, Ints]:
    """Each row's units in sorted order, and for each how often the row has had it already."""
    offsets = units.runs.rows * units.size
    keys = np.sort(offsets + units.runs.values)
    places = np.arange(len(keys), dtype=np.int32)
    firsts = places.copy()
    firsts[1:] *= keys[1:] != keys[:-1]
    runs = Runs((keys - offsets).astype(np.int32), units.runs.bounds)
    return runs, places - np.maximum.accumulate(firsts)
