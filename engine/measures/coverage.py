"""How much of the text's length and of its vocabulary a summary holds, now and at any length."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, bounds_of, ratio
from engine.measures.counts import counts_of, totals_of
from engine.progress import Progress
from engine.selection import Summary

CURVE_STEPS = 200


class Curve(NamedTuple):
    """`compression` and `term_coverage` at points along the slider, from (0, 0) on."""

    words: Floats
    coverage: Floats

    def at(self, words: float) -> float:
        return float(np.interp(words, self.words, self.coverage))


def compression(summary: Summary) -> float:
    """The repeats that show at 100% count toward no length, and so are not in the queue."""
    counted = summary.queue[summary.selected[summary.queue]]
    return float(ratio(summary.analysis.all_lengths[counted].sum(), summary.total_words))


def term_coverage(summary: Summary, progress: Progress) -> float:
    in_text = totals_of(summary.analysis, summary.steered.order, progress) > 0
    in_summary = totals_of(summary.analysis, summary.picks, progress) > 0
    return float(ratio((in_text & in_summary).sum(), in_text.sum()))


def coverage_curve(summary: Summary, progress: Progress) -> Curve:
    """It depends on the summary's queue alone, so a move of the slider leaves it as it is."""
    analysis, queue = summary.analysis, summary.queue
    in_text = totals_of(analysis, summary.steered.order, progress) > 0
    held = counts_of(analysis, queue, progress).tocoo()
    first_holder = np.full(len(in_text), len(queue))
    np.minimum.at(first_holder, held.col, held.row)
    covered = bounds_of(np.bincount(first_holder[in_text], minlength=len(queue) + 1)[:-1])
    words = bounds_of(analysis.all_lengths[queue])
    cuts = np.arange(len(words))
    if len(queue) > CURVE_STEPS:
        cuts = np.unique(np.searchsorted(words, np.linspace(0, words[-1], CURVE_STEPS + 1)))
    return Curve(ratio(words[cuts], summary.total_words), ratio(covered[cuts], in_text.sum()))
