"""Pick, again and again, what adds most of a likely summary for the words that it costs."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.methods.auto.coverage import Uncovered
from engine.methods.auto.evidence import Evidence
from engine.methods.auto.model import Forecast
from engine.progress import Progress

OVERHEAD = 2  # words that any pick costs beyond its own, or scraps would always be the best buy
BOOK_OVERHEAD = 10  # a book has many short lines that hold nothing but its commonest names
CAREFUL_SHARE = 0.35  # of the rows; past it the order matters less, and batches grow faster
PAIRS = 1.4  # what a pair counts for beside a word
MEMORY = 4000  # words; a summary longer than this may come back to a subject


class Picking(NamedTuple):
    """By row: its worth per word before anything was picked, and when its own turn came."""

    order: Ints
    at_first: Floats
    when_picked: Floats


def pick(
    evidence: Evidence, forecast: Forecast, merit: Floats, leans: Bools, progress: Progress
) -> Picking:
    """`merit` is the logarithm of a factor on each row's gain."""
    weight = np.array([[PAIRS], [1]], np.float32)
    uncovered = Uncovered(
        [(evidence.words, forecast.words), (evidence.pairs, forecast.pairs * weight)]
    )
    count, factors = len(evidence), np.exp(merit)
    costs = evidence.sizes + round(np.interp(evidence.scale, (0, 1), (BOOK_OVERHEAD, OVERHEAD)))
    chains = Chains(leans)
    waiting = np.ones(count, bool)
    at_first, when_picked = uncovered.gains(1) / costs, np.zeros(count)
    batches, done, length = [], 0, 0
    while done < count:
        progress.step(5 * count + 2 * done, 8 * count)
        gains = uncovered.gains(MEMORY / max(MEMORY, length))
        rates = chains.rates(gains * factors, costs, waiting)
        batch = chains.with_needed(_best(rates, _batch_size(done, count)), waiting)
        when_picked[batch] = gains[batch] / costs[batch]
        waiting[batch] = False
        uncovered.cover(batch)
        batches.append(batch)
        done += len(batch)
        length += int(evidence.sizes[batch].sum())
    return Picking(np.concatenate(batches), at_first, when_picked)


class Chains:
    """A row that leans is bought together with the unpicked rows that lead up to it."""

    def __init__(self, leans: Bools) -> None:
        self._roots = np.maximum.accumulate(np.arange(len(leans)) * ~leans)

    def rates(self, gains: Floats, costs: Ints, waiting: Bools) -> Floats:
        """By row: the gain per word of its chain, or -1 once it is picked."""
        sums = np.zeros((2, len(gains) + 1))
        np.cumsum(gains * waiting, dtype=float, out=sums[0, 1:])
        np.cumsum(costs * waiting, dtype=float, out=sums[1, 1:])
        gain, cost = sums[:, 1:] - sums.take(self._roots, axis=1)
        return np.where(waiting, gain / np.maximum(cost, 1), -1)

    def with_needed(self, rows: Ints, waiting: Bools) -> Ints:
        """The rows, each after those that it needs."""
        if (self._roots[rows] == rows).all():
            return rows
        # A row's turn is the soonest from it to its chain's end; offsets keep the chains apart.
        turns = np.full(len(waiting), len(rows))
        turns[rows] = np.arange(len(rows))
        offsets = self._roots * (len(rows) + 1)
        turns = np.minimum.accumulate((turns + offsets)[::-1])[::-1] - offsets
        batch = np.flatnonzero((turns < len(rows)) & waiting)
        return batch[np.argsort(turns[batch], kind="stable")]


def _batch_size(done: int, count: int) -> int:
    """Batches grow with what is picked, so that the number of rounds hardly grows with the text."""
    if done > CAREFUL_SHARE * count:
        return min(done // 2 + 1, count - done)
    return 1 + count // 1000 + done // max(24 - count // 300, 3)


def _best(rates: Floats, size: int) -> Ints:
    """The rows with the highest rates, best first; ties go to the earlier."""
    rows = np.flatnonzero(rates >= np.partition(rates, -size)[-size])
    return rows[np.argsort(-rates[rows], kind="stable")[:size]]
