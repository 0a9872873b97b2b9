"""Automatic: forecast what a person's summary would hold, and cover it in the fewest words."""

import numpy as np

from engine.analysis import Analysis
from engine.methods.auto.evidence import Evidence, gather
from engine.methods.auto.judgement import judge
from engine.methods.auto.leaning import find_leaning, with_followers
from engine.methods.auto.model import Forecast, load
from engine.methods.auto.order import pick
from engine.methods.auto.pacing import paced
from engine.methods.auto.reasons import explain
from engine.methods.auto.repeats import find_repeats, put_back
from engine.progress import Progress
from engine.ranking import Ranking

SALIENCE = 0.1  # the weight of a sentence's own salience beside the worth of its words


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    evidence = gather(analysis, progress)
    return rank_by(load().forecast(evidence, progress), analysis, evidence, progress)


def rank_by(
    forecast: Forecast, analysis: Analysis, evidence: Evidence, progress: Progress
) -> Ranking:
    """Everything that follows the model, so that training can try out other models."""
    judgement, leans = judge(evidence), find_leaning(analysis, evidence)
    merit = SALIENCE * forecast.salience + np.sum(judgement, axis=0)
    picking = pick(evidence, forecast, merit, leans, progress)
    repeats = find_repeats(evidence, picking.order)
    order = paced(evidence, put_back(picking.order, with_followers(repeats, leans)))
    scores = picking.when_picked * np.exp(merit) * ~repeats
    return Ranking(order, scores, explain(evidence, forecast, judgement, picking, repeats), leans)
