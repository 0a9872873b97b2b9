"""Mussina's ranking step: drop the edges that are not above the mean, and sum the rest."""

from collections.abc import Callable, Iterable

import numpy as np

from engine.arrays import Floats
from engine.messages import Message
from engine.ranking import DIGITS, Contribution, Ranking
from engine.statistics.pairs import Tile

Edges = Callable[[range], Iterable[Tile]]


def rank_by_strong_edges(edges: Edges, row_count: int) -> Ranking:
    """A book's edges do not fit in memory, so `edges(part)` makes them anew for each pass."""
    everything, strong, count = np.zeros(row_count), np.zeros(row_count), 0
    for tile in edges(range(2)):
        tile.fold(np.add, everything, tile.values, tile.values)
        count += tile.pair_count
    threshold = strong_above(everything.sum() / 2, count)
    for tile in edges(range(1, 2)):
        kept = tile.values * (tile.values > threshold)
        tile.fold(np.add, strong, kept, kept)
    return ranking_of(strong, everything)


def strong_above(total_weight: float, edge_count: float) -> float:
    """The mean weight, raised just enough that rounding lifts no equal weight above it."""
    return total_weight / max(edge_count, 1) * (1 + 10**-DIGITS)


def ranking_of(strong: Floats, everything: Floats) -> Ranking:
    """From each row's sum of strong edges, and of all its edges."""
    weak = everything - strong
    weak[weak < everything * 10**-DIGITS] = 0
    return Ranking.by_score(
        strong,
        Contribution(Message("shares much wording with other sentences"), strong),
        Contribution(Message("shares a little with others, which only settles ties"), weak),
        then=everything,
    )
