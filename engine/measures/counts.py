"""The terms of every sentence, since the reader may keep one that is not a candidate."""

import numpy as np
from scipy.sparse import csr_array

from engine.analysis import Analysis
from engine.arrays import Floats, Ints
from engine.progress import Progress
from engine.text.words import Runs


def sentence_terms(analysis: Analysis, progress: Progress) -> Runs:
    """By sentence: the terms, in order."""
    return analysis.terms_in(analysis.all_words)


def sentence_counts(analysis: Analysis, progress: Progress) -> csr_array:
    """Sentences by all the terms of the vocabulary."""
    terms = analysis.derived(sentence_terms, progress)
    shape = (len(terms), len(analysis.vocabulary.terms))
    return csr_array((np.ones(len(terms.values)), (terms.rows, terms.values)), shape)


def counts_of(analysis: Analysis, sentences: Ints, progress: Progress) -> csr_array:
    """These sentences by terms."""
    return analysis.derived(sentence_counts, progress)[sentences]


def totals_of(analysis: Analysis, sentences: Ints, progress: Progress) -> Floats:
    """By term: its occurrences in these sentences."""
    return counts_of(analysis, sentences, progress).sum(axis=0)
