"""A training text, with what its written summaries say about its words, pairs and sentences."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from benchmarks.corpora import Example
from engine.analysis import Analysis
from engine.arrays import Floats, Ints
from engine.methods.auto.evidence import Evidence, gather
from engine.methods.auto.sentence_features import PADDING, standardised
from engine.methods.auto.units import Units
from engine.progress import Progress
from engine.text.terms import normal_form, term_rule
from engine.text.tokens import tokenise


class Outcome(NamedTuple):
    """By unit, as means over the summaries.

    `taken` is whether a summary holds it, `again` how many more times, and `chances` how many
    times it could have gone on to hold one more.
    """

    taken: Floats
    again: Floats
    chances: Floats


@dataclass(frozen=True, eq=False)
class Lesson:
    """`salience` has the sentence network's three targets, by row."""

    genre: str
    evidence: Evidence
    words: Outcome
    pairs: Outcome
    salience: Floats
    summary_length: float


def lesson_from(genre: str, example: Example, analysis: Analysis) -> Lesson:
    evidence = gather(analysis, Progress())
    summaries = [_words_in(text, analysis, evidence) for text in example.references]
    words = _outcome(evidence.words, [summary[summary >= 0] for summary in summaries])
    pairs = _outcome(evidence.pairs, [_pairs_in(summary, evidence) for summary in summaries])
    by_words = evidence.words.row_sums([words.taken * evidence.words.is_term])[0]
    by_pairs = evidence.pairs.row_sums([pairs.taken])[0]
    # A summary that has a row's rare words and pairs was most likely drawn from that row.
    by_rarity = sum(
        units.row_sums([outcome.taken / units.counts.clip(1)])[0]
        for units, outcome in ((evidence.words, words), (evidence.pairs, pairs))
    )
    overlap = np.array([by_words + by_pairs, by_rarity, by_pairs]) / (evidence.sizes + PADDING)
    length = float(np.mean([len(summary) for summary in summaries]))
    return Lesson(genre, evidence, words, pairs, standardised(overlap), length)


def _words_in(summary: str, analysis: Analysis, evidence: Evidence) -> Ints:
    """A summary's words as the document's, with -1 for those that it lacks."""
    tokens = tokenise(summary, Progress())
    term = term_rule(analysis.languages[0], False)
    terms = analysis.vocabulary.term_ids
    stops = {name: word for word, name in enumerate(evidence.words.names) if word >= len(terms)}
    forms = map(normal_form, tokens.spellings)
    ids = [terms.get(name, -1) if (name := term(form)) else stops.get(form, -1) for form in forms]
    return np.array(ids, np.int64)[tokens.forms]


def _pairs_in(words: Ints, evidence: Evidence) -> Ints:
    size, pairs = evidence.words.size, evidence.pairs
    keys = (words[:-1] * size + words[1:])[(words[:-1] >= 0) & (words[1:] >= 0)]
    own = pairs.left.astype(np.int64) * size + pairs.right
    return np.searchsorted(own, keys[np.isin(keys, own)])


def _outcome(units: Units, summaries: list[Ints]) -> Outcome:
    counts = np.minimum([np.bincount(s, minlength=units.size) for s in summaries], units.counts)
    tables = counts > 0, (counts - 1).clip(0), np.minimum(counts, units.counts - 1).clip(0)
    return Outcome(*(table.mean(axis=0, dtype=np.float32) for table in tables))
