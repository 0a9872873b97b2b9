"""Retention (Semantic): the share of the text's LDA topics that the summary touches."""

from math import sqrt

import numpy as np
from scipy.sparse import csr_array

from engine.analysis import Analysis
from engine.arrays import Floats, Ints, ratio
from engine.measures.counts import sentence_counts
from engine.progress import Progress
from engine.selection import Summary

FEWEST_TOPICS, MOST_TOPICS = 2, 20
MOST_PASSAGES, MOST_TERMS = 200, 3000  # these bound one round's time, and so the wait to cancel
ROUNDS, STEPS_PER_PASSAGE = 10, 20
NO_TOPIC = -1


def retention(summary: Summary, progress: Progress) -> float:
    topics = summary.analysis.derived(likeliest_topics, progress)
    in_text = np.setdiff1d(topics[summary.steered.order], [NO_TOPIC])
    return float(ratio(np.isin(in_text, topics[summary.picks]).sum(), len(in_text)))


def likeliest_topics(analysis: Analysis, progress: Progress) -> Ints:
    """By sentence: the topic under which its terms are most probable, or NO_TOPIC."""
    if not analysis.term_count:
        return np.full(len(analysis.sentences), NO_TOPIC)
    terms = np.sort(np.argsort(-analysis.term_counts.sum(axis=0), kind="stable")[:MOST_TERMS])
    topic_count = min(max(round(sqrt(len(analysis))), FEWEST_TOPICS), MOST_TOPICS)
    topics = _fit(_passages(analysis.term_counts[:, terms]), topic_count, progress)
    counts = analysis.derived(sentence_counts, progress)[:, terms]
    return np.where(np.diff(counts.indptr), (counts @ np.log(topics).T).argmax(axis=1), NO_TOPIC)


def _passages(counts: csr_array) -> csr_array:
    """The sentences themselves, or in a long text equal runs of them."""
    rows = np.arange(counts.shape[0])
    passages = rows * min(len(rows), MOST_PASSAGES) // len(rows)
    return csr_array((np.ones(len(rows)), (passages, rows))) @ counts


def _fit(passages: csr_array, topic_count: int, progress: Progress) -> Floats:
    """Topics by terms, as probabilities."""
    progress.step(0, ROUNDS)
    from sklearn.decomposition import LatentDirichletAllocation

    # With one batch and no decay, `partial_fit` is one round of `fit`, which cannot be cancelled.
    model = LatentDirichletAllocation(
        topic_count,
        learning_decay=0,
        batch_size=MOST_PASSAGES,
        total_samples=passages.shape[0],
        max_doc_update_iter=STEPS_PER_PASSAGE,
        random_state=0,
    )
    for _ in progress.over(range(ROUNDS)):
        model.partial_fit(passages)
    return model.components_ / model.components_.sum(axis=1, keepdims=True)
