"""Kamble and others: fuzzy rules over eight features of a sentence."""

from engine.analysis import Analysis
from engine.methods.fuzzy_logic.features import features
from engine.methods.fuzzy_logic.inference import infer
from engine.methods.fuzzy_logic.rules import SENTENCE_RULES
from engine.progress import Progress
from engine.ranking import Ranking


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    scores, reasons = infer(features(analysis, progress), SENTENCE_RULES, progress)
    return Ranking.by_score(scores, *reasons)
