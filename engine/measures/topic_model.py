"""Latent Dirichlet allocation by batch variational Bayes (Blei, Ng and Jordan, 2003).

It starts and stops as scikit-learn's does, and is tested against it. That library takes a second to
import, during which nothing can be cancelled, and fits one passage at a time.
"""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import digamma

from engine.arrays import Floats
from engine.progress import Progress

ROUNDS, STEPS_PER_PASSAGE = 10, 20
SETTLED = 1e-3  # the mean change in a passage's topics at which its steps stop
START = (100, 0.01)  # the shape and scale of the random weights


def fit_topics(passages: csr_array, topic_count: int, progress: Progress) -> Floats:
    """From passages by terms, as counts, to topics by terms, as probabilities."""
    counts, prior = passages.toarray(), 1 / topic_count
    chance = np.random.RandomState(0)
    weights = chance.gamma(*START, (topic_count, counts.shape[1]))
    for _ in progress.over(range(ROUNDS)):
        topics = _expected(weights)
        start = chance.gamma(*START, (len(counts), topic_count))
        shares = _expected(_mixtures(counts, topics, start, prior))
        weights = prior + topics * (shares.T @ _unexplained(counts, shares, topics))
    return weights / weights.sum(axis=1, keepdims=True)


def _mixtures(counts: Floats, topics: Floats, mixtures: Floats, prior: float) -> Floats:
    """Passages by topics: how many of each passage's words each topic accounts for."""
    moving = np.ones((len(counts), 1), bool)
    for _ in range(STEPS_PER_PASSAGE):
        shares = _expected(mixtures)
        moved = prior + shares * (_unexplained(counts, shares, topics) @ topics.T)
        change = np.abs(moved - mixtures).mean(axis=1, keepdims=True)
        mixtures = np.where(moving, moved, mixtures)
        moving &= change >= SETTLED
    return mixtures


def _unexplained(counts: Floats, shares: Floats, topics: Floats) -> Floats:
    """Each count over its likelihood."""
    likelihoods = shares @ topics
    likelihoods += np.finfo(float).eps
    return np.divide(counts, likelihoods, out=likelihoods)


def _expected(weights: Floats) -> Floats:
    """exp E[log p], where each row of p is Dirichlet with a row of the weights."""
    return np.exp(digamma(weights) - digamma(weights.sum(axis=1, keepdims=True)))
