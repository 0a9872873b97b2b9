"""How far the summary's distribution of terms is from the text's (Mussina and others, 2018)."""

import numpy as np

from engine.arrays import Floats
from engine.measures.counts import totals_of
from engine.progress import Progress
from engine.selection import Summary

SMOOTHING = 0.01


def divergences(summary: Summary, progress: Progress) -> dict[str, float]:
    text = totals_of(summary.analysis, summary.steered.order, progress)
    if not (text.any() and len(summary.picks)):
        return {"kl_divergence": 0.0, "js_divergence": 0.0}
    picked = totals_of(summary.analysis, summary.picks, progress) + SMOOTHING * (text > 0)
    p, q = text / text.sum(), picked / picked.sum()
    mean = (p + q) / 2
    return {
        "kl_divergence": _kullback_leibler(p, q),
        "js_divergence": (_kullback_leibler(p, mean) + _kullback_leibler(q, mean)) / 2,
    }


def _kullback_leibler(p: Floats, q: Floats) -> float:
    held = p > 0
    return max(0.0, float(p[held] @ np.log(p[held] / q[held])))  # rounding can leave it below 0
