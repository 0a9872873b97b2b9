"""The document's own key words and phrases, which stand in for Mussina's subject dictionary."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Ints
from engine.progress import Progress
from engine.statistics.ngrams import LONGEST, ngrams, terms_left
from engine.text.sentences import reading_form
from engine.text.tokens import tokenise
from engine.text.words import STOP, Runs

SHARE, FEWEST, MOST = 0.05, 10, 100
SPELLINGS_COMPARED = 50


class Keyword(NamedTuple):
    """`ngram` is its id in the n-gram index, and `spelling` is how the text usually writes it."""

    terms: tuple[int, ...]
    ngram: int
    occurrences: int
    spelling: str


def keywords(analysis: Analysis, progress: Progress) -> tuple[Keyword, ...]:
    """Best first: the shared n-grams by count times length, less the mere parts of longer ones."""
    index = analysis.derived(ngrams, progress)
    order = np.lexsort((index.starts, -index.counts * index.lengths))
    wanted = min(max(round(SHARE * analysis.term_count), FEWEST), MOST)
    term_words = np.flatnonzero(analysis.vocabulary.term_of[analysis.words.values] != STOP)
    found = []
    for ngram in order[~index.only_in_longer[order]][:wanted].tolist():
        progress.step(0, 1)
        length = index.lengths[ngram]
        places = np.flatnonzero(index.at[length - 1] == ngram)[:SPELLINGS_COMPARED]
        terms = tuple(analysis.terms.values[places[0] : places[0] + length].tolist())
        spelling = _spelling(analysis, term_words[places], term_words[places + length - 1])
        found.append(Keyword(terms, ngram, int(index.counts[ngram]), spelling))
    return tuple(found)


def phrase_counts(terms: Runs, phrases: Iterable[Sequence[int]]) -> Ints:
    """By run: how many of its 1- to 5-grams are among the phrases, which are lists of terms."""
    left, counts = terms_left(terms), np.zeros(len(terms), np.int64)
    by_term = np.argsort(terms.values)
    in_order = terms.values[by_term].astype(np.int64)
    for phrase in {tuple(phrase) for phrase in phrases if 0 < len(phrase) <= LONGEST}:
        places = by_term[slice(*np.searchsorted(in_order, (phrase[0], phrase[0] + 1)))]
        places = places[left[places] >= len(phrase)]
        for offset, term in enumerate(phrase[1:], 1):
            places = places[terms.values[places + offset] == term]
        np.add.at(counts, terms.rows[places], 1)
    return counts


def _spelling(analysis: Analysis, firsts: Ints, lasts: Ints) -> str:
    """The commonest of some stretches of words, quoted with its stop words and hyphens."""
    words = analysis.words
    stretches = [words.values[a : b + 1].tobytes() for a, b in zip(firsts, lasts, strict=True)]
    counts = Counter(stretches)
    rows = words.rows[firsts]
    opens = (words.bounds[rows] == firsts).tolist()  # and so may have a capital that is not its own
    best = min(range(len(rows)), key=lambda one: (opens[one], -counts[stretches[one]]))
    sentence, start = analysis.candidates[rows[best]], words.bounds[rows[best]]
    text = analysis.documents[analysis.document_of[sentence]].text
    text = " ".join(text[a:b] for a, b in analysis.sentences[sentence].spans)
    tokens = tokenise(text, Progress())
    first, last = np.minimum((firsts[best] - start, lasts[best] - start), len(tokens.starts) - 1)
    end = tokens.starts[last] + len(tokens.spellings[tokens.forms[last]])
    return reading_form(text, ((tokens.starts[first], end),))
