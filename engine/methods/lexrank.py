"""Erkan and Radev (2004): PageRank over the pairs of sentences whose TF-IDF cosine exceeds 0.1."""

from engine.analysis import Analysis
from engine.messages import Message
from engine.methods.graphs.links import Links
from engine.methods.graphs.random_walk import stationary
from engine.progress import Progress
from engine.ranking import Contribution, Ranking
from engine.statistics.pairs import products
from engine.statistics.tf_idf import tf_idf

THRESHOLD = 0.1


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    cosines = products(analysis.derived(tf_idf, progress), progress)
    links = Links((tile.above(THRESHOLD) for tile in cosines), len(analysis))
    progress.begin(Message("Following the links between sentences…"))
    scores = stationary(links.multiply, len(analysis), progress)
    reason = Message("resembles sentences that many others resemble")
    return Ranking.by_score(scores, Contribution(reason, scores))
