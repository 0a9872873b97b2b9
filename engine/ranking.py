"""What a method makes of an analysis: every candidate in order, and why."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Bools, Floats, Ints, ratio
from engine.messages import Message

DIGITS = 10  # scores that agree this far tie, so the order of a sum cannot decide a rank


class Contribution(NamedTuple):
    """One named reason for the scores, with a value for each row."""

    name: Message
    values: Floats


@dataclass(frozen=True, eq=False)
class Ranking:
    """`order` lists the rows best first; everything else goes by row.

    A row that `leans` needs the sentence before it to be understood.
    """

    order: Ints
    scores: Floats
    contributions: tuple[Contribution, ...]
    leans: Bools | None = None

    @classmethod
    def by_score(
        cls, scores: Floats, *contributions: Contribution, then: Floats | None = None
    ) -> Ranking:
        """Highest first. Equal scores fall back to `then`, and to the earlier sentence."""
        keys = [-comparable(key) for key in (then, scores) if key is not None]
        return cls(np.lexsort(keys), scores, contributions)


def comparable(scores: Floats) -> Floats:
    """Scores on a scale where those that differ only by rounding error are equal."""
    return np.round(ratio(scores, np.abs(scores).max(initial=0)), DIGITS)
