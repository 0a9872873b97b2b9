"""The units that a summary can share with its document: words, and pairs of neighbouring words."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from engine.analysis import Analysis
from engine.arrays import Bools, Floats, Ints, first_places
from engine.text.languages import language_of
from engine.text.words import STOP, Runs


@dataclass(frozen=True, eq=False)
class Units:
    """`runs` lists each row's units in order, as ids below `size`; `documents` goes by row."""

    runs: Runs
    size: int
    documents: Ints

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.runs.values, minlength=self.size)

    @cached_property
    def matrix(self) -> csr_array:
        """Rows by units, with an entry of 1 for each occurrence: products add them up."""
        return weighted(self.runs, self.size, np.ones(len(self.runs.values), np.float32))

    @cached_property
    def debuts(self) -> tuple[Ints, Ints]:
        """Each unit's first occurrence in each document that has it: the units, and their rows."""
        values, rows = self.runs.values, self.runs.rows
        if self.documents[0] != self.documents[-1]:
            _, firsts = np.unique(self.documents[rows] * self.size + values, return_index=True)
            return values[firsts], rows[firsts]
        units = np.flatnonzero(self.counts > 0)
        return units, rows[first_places(values, self.size)[units]]

    def introduced(self, by_unit: Floats) -> Floats:
        """By row: the sum over the units that it is the first in its document to hold."""
        units, rows = self.debuts
        return np.bincount(rows, by_unit[units], len(self.runs)).astype(np.float32)

    def row_sums(self, by_unit: list[Floats]) -> Floats:
        """For each array by unit, its sums by row."""
        return (self.matrix @ np.array(by_unit, np.float32).T).T

    def unit_sums(self, by_row: list[Floats | Bools]) -> Floats:
        """For each array by row, its sums over each unit's occurrences."""
        return (self.matrix.T @ np.array(by_row, np.float32).T).T


@dataclass(frozen=True, eq=False)
class Words(Units):
    """The analysis's terms under their own ids, then its stop words. `of` goes by spelling."""

    names: list[str]
    of: Ints
    is_term: Floats


@dataclass(frozen=True, eq=False)
class Pairs(Units):
    """`left` and `right` give each pair's words."""

    left: Ints
    right: Ints


def weighted(runs: Runs, size: int, weights: Floats) -> csr_array:
    """Rows by units, with a weight for each occurrence."""
    indexes = runs.values.astype(np.int32, copy=False), runs.bounds.astype(np.int32)
    return csr_array((weights, *indexes), shape=(len(runs), size))


def words_of(analysis: Analysis) -> Words:
    vocabulary = analysis.vocabulary
    stops = np.flatnonzero(vocabulary.term_of == STOP)
    terms = len(vocabulary.terms)
    ids: dict[str, int] = {}
    of = vocabulary.term_of.copy()
    of[stops] = [ids.setdefault(vocabulary.normal_forms[s], terms + len(ids)) for s in stops]
    names = [*(_stems(analysis) if analysis.reading.synonyms else vocabulary.terms), *ids]
    runs = Runs(of[analysis.words.values], analysis.words.bounds)
    is_term = (np.arange(len(names)) < terms).astype(np.float32)
    return Words(runs, len(names), analysis.row_documents, names, of, is_term)


def _stems(analysis: Analysis) -> list[str]:
    """By term: the stem of its first spelling, since the model knows nothing of word senses."""
    vocabulary, stem = analysis.vocabulary, language_of("en").stem
    words = dict(zip(vocabulary.term_of[::-1].tolist(), vocabulary.normal_forms[::-1], strict=True))
    return [
        stem(words[index]) if term.startswith("#") else term
        for index, term in enumerate(vocabulary.terms)
    ]


def pairs_of(words: Words) -> Pairs:
    values = words.runs.values
    keys = values[:-1].astype(np.int64) * words.size + values[1:]
    keys = np.delete(keys, words.runs.bounds[1:-1] - 1)
    distinct, ids = np.unique(keys, return_inverse=True)
    runs = Runs(ids.astype(np.int32), words.runs.bounds - np.arange(len(words.runs) + 1))
    return Pairs(runs, len(distinct), words.documents, *np.divmod(distinct, words.size))
