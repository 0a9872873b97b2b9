"""*A Novel Approach for Semantic Extractive Text Summarization*: facts first, outliers last."""

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools, Floats, Ints, ratio
from engine.messages import Message
from engine.methods.fuzzy_logic.features import length
from engine.methods.fuzzy_logic.inference import Feature, infer
from engine.methods.fuzzy_logic.rules import FACT_RULES
from engine.methods.scaling import of_largest, z_scores
from engine.progress import Progress
from engine.ranking import DIGITS, Contribution, Ranking
from engine.statistics.concepts import concepts
from engine.statistics.dates import has_date
from engine.statistics.frequency import commonest
from engine.statistics.pairs import products
from engine.statistics.tf_idf import tf_idf

KEYWORDS = 30
FEWEST_WORDS = 4
NEAR_COPY = 0.8


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    """A fuzzy score lies between 0 and 1, so whole steps added to it keep the classes apart."""
    match = _cosines_to(_keywords(analysis, progress), analysis)
    features = {
        "match": Feature(Message("has the key words"), of_largest(match)),
        "length": length(analysis),
    }
    scores, reasons = infer(features, FACT_RULES, progress)
    facts = analysis.derived(has_date, progress)
    outliers = ~facts & (
        (np.abs(z_scores(np.log(np.maximum(analysis.lengths, 1)))) > 2)
        | (z_scores(match) < -1.5)
        | (analysis.lengths < FEWEST_WORDS)
    )
    scores = scores + facts - outliers
    copies = _near_copies(analysis, Ranking.by_score(scores).order, progress)
    return Ranking.by_score(
        scores - 3 * copies,
        Contribution(Message("holds a date"), 1.0 * facts),
        Contribution(Message("is very short, very long or off the subject"), -1.0 * outliers),
        Contribution(Message("nearly repeats a better sentence"), -3.0 * copies),
        *reasons,
    )


def _keywords(analysis: Analysis, progress: Progress) -> Ints:
    """The commonest terms, less those that lie far from the others in concept space."""
    terms = commonest(analysis, KEYWORDS)
    if not len(terms):
        return terms
    space = analysis.derived(concepts, progress)
    vectors = np.round(space.terms[terms] * space.strengths, DIGITS - 2)  # noise has no direction
    directions = ratio(vectors, np.linalg.norm(vectors, axis=1, keepdims=True))
    cosines = directions @ directions.T
    return terms[z_scores(np.round(cosines.sum(axis=1) - cosines.diagonal(), DIGITS - 4)) >= -1]


def _cosines_to(terms: Ints, analysis: Analysis) -> Floats:
    counts = analysis.term_counts
    return ratio(counts[:, terms].sum(axis=1), np.sqrt(counts.power(2).sum(axis=1) * len(terms)))


def _near_copies(analysis: Analysis, order: Ints, progress: Progress) -> Bools:
    copies = np.zeros(len(analysis), bool)
    for tile in products(analysis.derived(tf_idf, progress)[order], progress):
        copies[order[tile.above(NEAR_COPY)[1]]] = True
    return copies
