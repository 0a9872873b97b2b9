"""SumBasic without its update: a sentence weighs the mean probability of its terms."""

from engine.analysis import Analysis
from engine.arrays import Floats, ratio
from engine.messages import Message
from engine.progress import Progress
from engine.ranking import Contribution, Ranking
from engine.statistics.frequency import probabilities

FREQUENT_WORDS = Message("uses the text's frequent words")


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    scores = weights(analysis)
    return Ranking.by_score(scores, Contribution(FREQUENT_WORDS, scores))


def weights(analysis: Analysis) -> Floats:
    return ratio(analysis.term_counts @ probabilities(analysis), analysis.terms.sizes)
