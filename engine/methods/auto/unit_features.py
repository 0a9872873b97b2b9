"""What the word and pair networks are told, once the sentences have their salience."""

import numpy as np

from engine.arrays import Floats
from engine.methods.auto.evidence import Evidence
from engine.methods.auto.knowledge import APPEAL, COMMONNESS, CUE, Known
from engine.methods.auto.network import Features
from engine.methods.auto.sentence_features import genre_features
from engine.methods.auto.units import Units


def word_features(evidence: Evidence, known: Known, salience: Floats, length: float) -> Features:
    """`length` is the summary's, in words."""
    words, document = evidence.words, evidence.layout.document
    counts, values = np.maximum(words.counts, 1), words.runs.values
    marks = evidence.punctuation.counts
    opening, ending, quoted, bracketed, lengths = words.unit_sums(
        [
            1 / (1 + document.words_before / 40),
            document.words_before > 0.9 * document.words,
            marks["quote"] > 0,
            marks["bracket"] > 0,
            np.log(evidence.sizes / evidence.sizes.mean()),
        ]
    )
    capitals = evidence.capitals.copy()
    capitals[words.runs.bounds[:-1]] = False
    capital_share = np.bincount(values[capitals], minlength=words.size) / counts
    term_counts = np.sort(words.counts * words.is_term)
    letters = np.fromiter(map(len, words.names), np.int32, words.size)
    return {
        **_shared(evidence, words, known.words, salience),
        "term": words.is_term,
        "number": evidence.numbers,
        "letters": np.minimum(letters, 12),
        "capitals": capital_share,
        "text capitals": capital_share.mean(),
        "rank": np.log(1 + words.size - np.searchsorted(term_counts, words.counts)),
        "spread": evidence.spread,
        "title": evidence.in_title,
        "headings": np.log1p(evidence.heading_words.counts),
        "opening": np.log(evidence.scale * opening + 0.01),
        "ending": evidence.log_counts(ending),
        "quoted": quoted / counts,
        "bracketed": bracketed / counts,
        "sentence length": lengths / counts,
        "summary length": np.log(length),
        **genre_features(evidence, known),
    }


def pair_features(
    evidence: Evidence, known: Known, salience: Floats, length: float, odds: Floats
) -> Features:
    """`length` is the summary's, in words, and `odds` are the word network's outputs."""
    words, pairs = evidence.words, evidence.pairs
    by_word = {
        "odds": odds[0],
        "count": evidence.log_counts(words.counts),
        "term": words.is_term,
        "title": evidence.in_title,
        "commonness": known.words[COMMONNESS],
    }
    return {
        **_shared(evidence, pairs, known.pairs, salience),
        **{f"left {name}": values[pairs.left] for name, values in by_word.items()},
        **{f"right {name}": values[pairs.right] for name, values in by_word.items()},
        "summary length": np.log(length),
        **genre_features(evidence, known),
    }


def _shared(evidence: Evidence, units: Units, facts: Floats, salience: Floats) -> Features:
    """How often a unit occurs, how salient its sentences are, and what is known of it."""
    sharp = np.exp(2 * np.minimum(salience[0], 5))
    mild, peak, words, pairs = units.unit_sums(
        [np.exp(salience[0] * 0.7), sharp, salience[1], salience[2]]
    )
    counts = np.maximum(units.counts, 1).astype(np.float32)
    log_counts = evidence.log_counts(counts)
    shrink = np.expm1(log_counts) / counts
    first = np.full(units.size, np.inf, np.float32)
    debuts, rows = units.debuts
    words_before = evidence.layout.document.words_before.astype(np.float32)
    np.minimum.at(first, debuts, np.log(10 + words_before)[rows])
    return {
        "count": log_counts,
        "salience sum": np.log(shrink * mild + 0.01),
        "salience peak": np.log(shrink * peak + 0.01),
        "salience share": np.log(peak / sharp.sum() + 1e-5),
        "salience by words": words / counts,
        "salience by pairs": pairs / counts,
        "first": first,
        "commonness": facts[COMMONNESS],
        "appeal": facts[APPEAL],
        "cue": facts[CUE],
    }
