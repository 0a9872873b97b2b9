"""Retention (Semantic): the share of the text's LDA topics that the summary touches."""

from math import sqrt

import numpy as np
from scipy.sparse import csr_array

from engine.analysis import Analysis
from engine.arrays import Ints, ratio
from engine.measures.counts import sentence_counts
from engine.measures.topic_model import fit_topics
from engine.progress import Progress
from engine.selection import Summary

FEWEST_TOPICS, MOST_TOPICS = 2, 20
MOST_PASSAGES, MOST_TERMS = 200, 3000  # these bound one round's time, and so the wait to cancel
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
    topics = fit_topics(_passages(analysis.term_counts[:, terms]), topic_count, progress)
    counts = analysis.derived(sentence_counts, progress)[:, terms]
    return np.where(np.diff(counts.indptr), (counts @ np.log(topics).T).argmax(axis=1), NO_TOPIC)


def _passages(counts: csr_array) -> csr_array:
    """The sentences themselves, or in a long text equal runs of them."""
    rows = np.arange(counts.shape[0])
    passages = rows * min(len(rows), MOST_PASSAGES) // len(rows)
    return csr_array((np.ones(len(rows)), (passages, rows))) @ counts
