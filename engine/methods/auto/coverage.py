"""How much of a likely summary each row would add to the rows picked so far."""

import numpy as np

from engine.arrays import Floats, Ints, ranges
from engine.methods.auto.units import Units
from engine.text.words import Runs

LEAST = 1e-12  # smaller values soon become subnormal floats, which are very slow


class Uncovered:
    """The worth still to be gained from one kind of unit, with `chances` as in a `Forecast`.

    A unit is worth the chance that a summary holds it more often than the picks already do. In a
    long text, whose summary may come back to a subject, an occurrence covers only `scale` of one.
    """

    def __init__(self, units: Units, chances: Floats, scale: float) -> None:
        self._runs, repetitions = _grouped(units)
        self._worth = chances[0].copy()
        self._decay = chances[1] ** np.float32(scale)
        weights = np.ones(len(repetitions), np.float32)
        again = np.flatnonzero(repetitions)
        weights[again] = chances[1][self._runs.values[again]] ** repetitions[again]
        self._matrix = Units(self._runs, units.size).weighted(np.maximum(weights, LEAST))

    def gains(self) -> Floats:
        return self._matrix @ self._worth

    def cover(self, rows: Ints) -> None:
        units = self._runs.values[ranges(self._runs.bounds[rows], self._runs.sizes[rows])]
        np.multiply.at(self._worth, units, self._decay[units])
        self._worth[units] = np.maximum(self._worth[units], LEAST)


def _grouped(units: Units) -> tuple[Runs, Ints]:
    """Each row's units in sorted order, and for each how often the row has had it already."""
    offsets = units.runs.rows * units.size
    keys = np.sort(offsets + units.runs.values)
    places = np.arange(len(keys), dtype=np.int32)
    firsts = places.copy()
    firsts[1:] *= keys[1:] != keys[:-1]
    runs = Runs((keys - offsets).astype(np.int32), units.runs.bounds)
    return runs, places - np.maximum.accumulate(firsts)
