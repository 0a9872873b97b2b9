"""KLSum (Haghighi and Vanderwende 2009): add the sentence that leaves the least divergence.

With c the summary's count of a term and n its length, the divergence Σ P log(P/Q) is a constant,
less Σ P log(c + 0.01), plus log(n + 0.01 × distinct terms). So a sentence brings a gain that rests
on its terms, and a cost that rests only on its length.
"""

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Floats, Ints
from engine.messages import Message
from engine.methods.greedy.gains import Gains
from engine.progress import Progress
from engine.ranking import Contribution, Ranking
from engine.statistics.frequency import probabilities

SMOOTHING = 0.01
FEWEST_PER_ROUND, ROUNDS = 200, 8


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    """A sentence's score is its gain when it is added. Those without terms come last."""
    p, sizes = probabilities(analysis), analysis.terms.sizes
    summary = np.full(analysis.term_count, SMOOTHING)
    length = summary.sum()
    gains, costs = np.zeros(len(analysis)), np.zeros(len(analysis))
    turns, turn = np.full(len(analysis), len(analysis)), 0

    def worth(terms: Ints, counts: Floats) -> Floats:
        return p[terms] * np.log1p(counts / summary[terms])

    # Each round starts afresh from the remaining rows, so that taken ones cost no more time.
    while len(rows := np.flatnonzero((turns >= turn) & (sizes > 0))):
        table = Gains(analysis.term_counts, rows, sizes, worth)
        for _ in range(min(len(rows), max(FEWEST_PER_ROUND, len(rows) // ROUNDS))):
            progress.step(turn, len(analysis))
            row, gains[row], costs[row] = table.take_best(np.log1p(table.lengths / length))
            terms, counts = table.terms_of(row)
            summary[terms] += counts
            length += sizes[row]
            table.revalue(terms)
            turns[row], turn = turn, turn + 1
    reasons = (
        Contribution(Message("brings words that the summary is short of"), gains),
        Contribution(Message("takes up room"), -costs),
    )
    return Ranking(np.argsort(turns, kind="stable"), gains, reasons)
