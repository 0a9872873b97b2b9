"""The document's own key words and phrases, which stand in for Mussina's subject dictionary."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Ints
from engine.progress import Progress
from engine.statistics.ngrams import LONGEST, ngrams
from engine.text.words import Runs

SHARE, FEWEST, MOST = 0.05, 10, 100


class Keyword(NamedTuple):
    """`ngram` is its id in the n-gram index."""

    terms: tuple[int, ...]
    ngram: int


def keywords(analysis: Analysis, progress: Progress) -> tuple[Keyword, ...]:
    """Best first: the shared n-grams by count times length, less the mere parts of longer ones."""
    index = analysis.derived(ngrams, progress)
    order = np.lexsort((index.starts, -index.counts * index.lengths))
    wanted = min(max(round(SHARE * analysis.term_count), FEWEST), MOST)
    found = []
    for ngram in order[~index.only_in_longer[order]][:wanted].tolist():
        start = index.starts[ngram]
        terms = analysis.terms.values[start : start + index.lengths[ngram]]
        found.append(Keyword(tuple(terms.tolist()), ngram))
    return tuple(found)


def phrase_counts(terms: Runs, phrases: Iterable[Sequence[int]]) -> Ints:
    """By run: how many of its 1- to 5-grams are among the phrases, which are lists of terms."""
    counts = np.zeros(len(terms), np.int64)
    by_term = np.argsort(terms.values)
    in_order = terms.values[by_term].astype(np.int64)
    for phrase in {tuple(phrase) for phrase in phrases if 0 < len(phrase) <= LONGEST}:
        places = by_term[slice(*np.searchsorted(in_order, (phrase[0], phrase[0] + 1)))]
        np.add.at(counts, terms.rows[_continued(terms, phrase, places)], 1)
    return counts


def phrase_places(terms: Runs, phrase: Sequence[int]) -> Ints:
    """Where in `terms.values` one phrase starts."""
    return _continued(terms, phrase, np.flatnonzero(terms.values == phrase[0]))


def _continued(terms: Runs, phrase: Sequence[int], places: Ints) -> Ints:
    """Those of the places of a phrase's first term where the rest follows in the same run."""
    places = places[places + len(phrase) <= terms.bounds[terms.rows[places] + 1]]
    for offset, term in enumerate(phrase[1:], 1):
        places = places[terms.values[places + offset] == term]
    return places
