"""The leading concepts of latent semantic analysis: a truncated SVD of the term counts."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from engine.analysis import Analysis
from engine.arrays import Floats
from engine.progress import Progress
from engine.ranking import comparable

FEWEST, MOST = 3, 50
SOLVED_WHOLE = 300  # up to this size it is quicker to find every concept than to iterate
NEGLIGIBLE = 1e-10


class Concepts(NamedTuple):
    """Strongest first: Σ, then U (terms by concepts) and V (rows by concepts)."""

    strengths: Floats
    terms: Floats
    sentences: Floats

    @property
    def sentence_lengths(self) -> Floats:
        """By row: its length in concept space, √Σσ²v²."""
        return np.linalg.norm(self.sentences * self.strengths, axis=1)


def concepts(analysis: Analysis, progress: Progress) -> Concepts:
    return decompose(analysis.term_counts, progress)


def decompose(counts: csr_array, progress: Progress) -> Concepts:
    """The concepts of a rows-by-terms matrix that are at least half as strong as the first."""
    if not counts.nnz:
        return Concepts(np.zeros(0), np.zeros((counts.shape[1], 0)), np.zeros((counts.shape[0], 0)))
    wide = counts.shape[0] <= counts.shape[1]
    squares, vectors = _leading_squares(counts if wide else counts.T.tocsr(), progress)
    progress.check()
    shares = comparable(squares)
    kept = np.clip(np.count_nonzero(shares >= 0.5**2), FEWEST, MOST)
    order = np.argsort(-shares, kind="stable")[: min(kept, np.count_nonzero(shares > NEGLIGIBLE))]
    strengths = np.sqrt(squares[order])
    sentences = vectors[:, order] if wide else counts @ vectors[:, order] / strengths
    sentences *= _signs(sentences)
    return Concepts(strengths, counts.T @ sentences / strengths, sentences)


def _signs(vectors: Floats) -> Floats:
    """What makes each vector's sum positive, or where that is 0, its largest value."""
    sums = np.round(vectors.sum(axis=0), 6)
    largest = vectors[comparable(np.abs(vectors)).argmax(axis=0), np.arange(len(sums))]
    return np.sign(np.where(sums, sums, largest))


def _leading_squares(matrix: csr_array, progress: Progress) -> tuple[Floats, Floats]:
    """The largest eigenvalues of `matrix @ matrix.T`, and their vectors."""
    size, transposed = matrix.shape[0], matrix.T.tocsr()
    if size <= SOLVED_WHOLE:
        squares, vectors = np.linalg.eigh((matrix @ transposed).toarray())
        return squares, vectors
    from scipy.sparse.linalg import LinearOperator, eigsh

    products = 0

    def multiply(vector: Floats) -> Floats:
        nonlocal products
        products += 1
        progress.step(products, products + 2 * MOST)  # how many it will take is not known
        return matrix @ (transposed @ vector)

    operator = LinearOperator((size, size), multiply, dtype=float)
    return eigsh(operator, MOST, tol=NEGLIGIBLE, rng=np.random.default_rng(0))
