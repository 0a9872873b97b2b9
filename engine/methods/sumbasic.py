"""SumBasic, as in Vanderwende and others, *Beyond SumBasic* (2007)."""

from collections.abc import Iterator

import numpy as np

from engine.analysis import Analysis
from engine.messages import Message
from engine.methods.greedy.term_queue import TermQueue
from engine.methods.sumbasic_simple import FREQUENT_WORDS, weights
from engine.progress import Progress
from engine.ranking import DIGITS, Contribution, Ranking
from engine.statistics.frequency import probabilities


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    """A sentence's score is its weight at the time that it is taken."""
    scores, turns = np.zeros(len(analysis)), np.full(len(analysis), len(analysis))
    for turn, (row, weight) in enumerate(_picks(analysis, progress)):
        progress.step(turn, len(analysis))
        scores[row], turns[row] = weight, turn
    at_first = weights(analysis)
    lost = np.where(scores < at_first * (1 - 10**-DIGITS), scores - at_first, 0)
    reasons = (
        Contribution(FREQUENT_WORDS, at_first),
        Contribution(Message("repeats words of better sentences"), lost),
    )
    return Ranking(np.argsort(turns, kind="stable"), scores, reasons)


def _picks(analysis: Analysis, progress: Progress) -> Iterator[tuple[int, float]]:
    """The heaviest sentence with the most probable term; then its terms' p is squared."""
    queue = TermQueue(probabilities(analysis), analysis.term_counts)
    progress.check()
    terms = [analysis.terms[row].tolist() for row in range(len(analysis))]
    p = queue.probabilities.__getitem__
    while rows := queue.contenders():
        means = [sum(map(p, terms[row])) / len(terms[row]) for row in rows]
        enough = max(means) * (1 - 10**-DIGITS)
        row, weight = next(pair for pair in zip(rows, means, strict=True) if pair[1] >= enough)
        queue.take(row, set(terms[row]))
        yield row, weight
