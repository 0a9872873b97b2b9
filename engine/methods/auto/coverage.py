"""How much of a likely summary each row would add to the rows picked so far."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Floats, Ints, ranges
from engine.methods.auto.units import Units, weighted
from engine.text.words import Runs

LEAST = -20  # as an exponent; products of less would be subnormal floats, which are very slow


class Uncovered:
    """The worth still to be gained from some kinds of unit, each with chances as in a `Forecast`.

    A unit is worth the chance that a summary holds it more often than the picks already do. Most
    occur only once, so their worth to their row never changes and they are not followed.
    """

    def __init__(self, kinds: Sequence[tuple[Units, Floats]]) -> None:
        self._own = sum(
            units.row_sums([chances[0] * (units.counts == 1)])[0] for units, chances in kinds
        )
        chances = np.hstack(
            [chances.compress(units.counts > 1, axis=1) for units, chances in kinds]
        )
        self._chances, self._decay = chances[0], np.log(chances[1])
        self._spent = np.zeros(len(self._chances), np.float32)
        self._runs, repetitions = _recurring([units for units, _ in kinds])
        weights = np.ones(len(repetitions), np.float32)
        again = np.flatnonzero(repetitions > 0)
        weights[again] = _exp(self._decay[self._runs.values[again]] * repetitions[again])
        self._matrix = weighted(self._runs, len(self._chances), weights)

    def gains(self, memory: float) -> Floats:
        """By row, if each picked occurrence counts as `memory` of one."""
        return self._own + self._matrix @ (self._chances * _exp(self._spent * np.float32(memory)))

    def cover(self, rows: Ints) -> None:
        units = self._runs.values[ranges(self._runs.bounds[rows], self._runs.sizes[rows])]
        np.add.at(self._spent, units, self._decay[units])


def _exp(values: Floats) -> Floats:
    return np.exp(np.maximum(values, LEAST))


def _recurring(kinds: Sequence[Units]) -> tuple[Runs, Ints]:
    """Each row's units that occur more than once in the text, numbered through all the kinds.

    Also, for each of them, how often its row has had it already.
    """
    parts, size = [], 0
    for units in kinds:
        recurs = units.counts > 1
        kept = np.flatnonzero(recurs[units.runs.values])
        ids = size + np.cumsum(recurs) - 1
        parts.append(units.runs.rows[kept] << 32 | ids[units.runs.values[kept]])
        size += int(recurs.sum())
    keys = np.sort(np.concatenate(parts))
    places = np.arange(len(keys), dtype=np.int32)
    firsts = places.copy()
    firsts[1:] *= keys[1:] != keys[:-1]
    bounds = np.searchsorted(keys, np.arange(len(kinds[0].runs) + 1) << 32)
    return Runs(keys.astype(np.int32), bounds), places - np.maximum.accumulate(firsts)
