"""Latent semantic analysis as in Kamble and others: each concept gives its best sentence."""

from itertools import cycle

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Floats, Ints
from engine.messages import Message
from engine.progress import Progress
from engine.ranking import DIGITS, Contribution, Ranking, comparable
from engine.statistics.concepts import concepts


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    """A sentence's score is its value in the concept that takes it, times that one's strength."""
    strengths, _, values = analysis.derived(concepts, progress)
    if not len(strengths):
        return Ranking.by_score(np.zeros(len(analysis)), *_reasons(np.zeros(len(analysis)), 0))
    queues = [
        np.argsort(-comparable(concept), kind="stable") for concept in progress.over(values.T)
    ]
    waiting = [iter(queue.data) for queue in queues]
    taken_by: dict[int, int] = {}
    for _, concept in zip(
        progress.over(range(len(analysis))), cycle(range(len(strengths))), strict=False
    ):
        taken_by[next(row for row in waiting[concept] if row not in taken_by)] = concept
    order, concept_of = np.array(list(taken_by)), np.empty(len(analysis), np.int64)
    concept_of[order] = list(taken_by.values())
    scores = np.round(values[np.arange(len(analysis)), concept_of] * strengths[concept_of], DIGITS)
    return Ranking(order, scores, _reasons(scores, concept_of))


def _reasons(scores: Floats, concept_of: Ints | int) -> tuple[Contribution, ...]:
    return (
        Contribution(Message("stands for the main theme"), scores * (concept_of == 0)),
        Contribution(Message("stands for a further theme"), scores * (concept_of != 0)),
    )
