"""Terms weighted by how few sentences hold them."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from engine.analysis import Analysis
from engine.arrays import Floats, Ints, ratio
from engine.progress import Progress


def holder_counts(matrix: csr_array) -> Ints:
    """By column: how many rows have it."""
    return np.bincount(matrix.indices, minlength=matrix.shape[1])


def idf(analysis: Analysis, progress: Progress) -> Floats:
    """By term: ln(sentences / sentences that hold it)."""
    return np.log(len(analysis) / holder_counts(analysis.term_counts))


def tf_idf(analysis: Analysis, progress: Progress) -> csr_array:
    """Rows by terms, each row of length 1 or empty, so that the product of two is their cosine."""
    weights = analysis.term_counts @ diags_array(analysis.derived(idf, progress))
    norms = np.sqrt(weights.power(2).sum(axis=1))
    return csr_array(diags_array(ratio(1, norms)) @ weights)
