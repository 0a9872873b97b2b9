"""Kamble and others' own proposal: the fuzzy score together with latent semantic analysis."""

from engine.analysis import Analysis
from engine.messages import Message
from engine.methods import fuzzy
from engine.methods.scaling import from_zero_to_one
from engine.progress import Progress
from engine.ranking import Contribution, Ranking
from engine.statistics.concepts import concepts


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    """The mean of the fuzzy score and the length in concept space, each scaled to 0..1."""
    by_rules = from_zero_to_one(fuzzy.rank(analysis, progress).scores) / 2
    by_concepts = from_zero_to_one(analysis.derived(concepts, progress).sentence_lengths) / 2
    return Ranking.by_score(
        by_rules + by_concepts,
        Contribution(Message("does well by the rules of thumb"), by_rules),
        Contribution(Message("carries the leading themes"), by_concepts),
    )
