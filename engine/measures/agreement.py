"""A summary against the sentences that the reader picked (Pal, Maiti and Saha, 2013)."""

from collections.abc import Set
from typing import NamedTuple

from engine.measures.overlap import overlap_scores
from engine.selection import Summary


class Agreement(NamedTuple):
    """The sentences that both picked, that only the summary did, and that only the reader did."""

    correct: frozenset[int]
    wrong: frozenset[int]
    missed: frozenset[int]

    @property
    def values(self) -> dict[str, float]:
        """Precision, recall and F, by the id of the measure."""
        correct, wrong, missed = map(len, self)
        return overlap_scores("picks", correct, correct + wrong, correct + missed)


def agreement(summary: Summary, own_picks: Set[int]) -> Agreement:
    picks, own = frozenset(summary.picks.tolist()), frozenset(own_picks)
    return Agreement(picks & own, picks - own, own - picks)
