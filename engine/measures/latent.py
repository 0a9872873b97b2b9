"""Likeness of summary and text in concept space (Kamble, after Steinberger and Ježek)."""

from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Floats, Ints, ratio
from engine.measures.counts import counts_of
from engine.progress import Progress
from engine.selection import Summary
from engine.statistics.concepts import Concepts, concepts, decompose


class _Profile(NamedTuple):
    """By term: its part in the first left singular vector, and the length of its row in UΣ."""

    main_topic: Floats
    significance: Floats


def latent_similarities(summary: Summary, progress: Progress) -> dict[str, float]:
    analysis, in_scope = summary.analysis, summary.steered.order
    if len(in_scope) == len(analysis):
        text = analysis.derived(_whole_profile, progress)
    else:
        text = _profile_of(analysis, np.sort(in_scope), progress)
    picked = _profile_of(analysis, summary.picks, progress)
    return {
        "main_topic": _cosine(text.main_topic, picked.main_topic),
        "term_significance": _cosine(text.significance, picked.significance),
    }


def _whole_profile(analysis: Analysis, progress: Progress) -> _Profile:
    found = analysis.derived(concepts, progress)
    return _profile(analysis, found, np.arange(analysis.term_count))


def _profile_of(analysis: Analysis, sentences: Ints, progress: Progress) -> _Profile:
    counts = counts_of(analysis, sentences, progress)
    terms = np.unique(counts.indices)
    return _profile(analysis, decompose(counts[:, terms], progress), terms)


def _profile(analysis: Analysis, found: Concepts, terms: Ints) -> _Profile:
    profile = _Profile(*np.zeros((2, len(analysis.vocabulary.terms))))
    if len(found.strengths):
        profile.main_topic[terms] = found.terms[:, 0]
        profile.significance[terms] = np.linalg.norm(found.terms * found.strengths, axis=1)
    return profile


def _cosine(one: Floats, other: Floats) -> float:
    """A singular vector's sign means nothing, so neither does the cosine's."""
    return min(1.0, abs(float(ratio(one @ other, np.linalg.norm(one) * np.linalg.norm(other)))))
