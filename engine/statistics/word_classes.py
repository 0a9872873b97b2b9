"""Proper nouns and numbers. Each function marks the entries of `analysis.words.values`."""

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools, Ints
from engine.progress import Progress
from engine.text.nouns import CAPITALISES_ALL_NOUNS
from engine.text.words import STOP


def proper_nouns(analysis: Analysis, progress: Progress) -> Bools:
    """Words that their document capitalises inside a sentence and never writes in lower case."""
    vocabulary, words, everything = analysis.vocabulary, analysis.words, analysis.all_words
    word_of, size = vocabulary.word_of, len(vocabulary.word_of)
    capital = np.array([spelling[0].isupper() for spelling in vocabulary.spellings])
    documents = analysis.row_documents[words.rows]
    keys = documents * size + word_of[words.values]
    all_keys = analysis.document_of[everything.rows] * size + word_of[everything.values]

    telling = np.array([one.code not in CAPITALISES_ALL_NOUNS for one in analysis.languages])
    inside = capital[words.values] & telling[documents] & (vocabulary.term_of[words.values] != STOP)
    inside[words.bounds[:-1]] = False
    progress.check()
    return np.isin(keys, keys[inside]) & ~np.isin(keys, all_keys[~capital[everything.values]])


def numbers(analysis: Analysis, progress: Progress) -> Bools:
    """Words that start with a digit."""
    spellings = analysis.vocabulary.spellings
    return np.array([spelling[0].isdigit() for spelling in spellings])[analysis.words.values]


def per_row(analysis: Analysis, marked: Bools) -> Ints:
    """By row: how many of its words are marked."""
    return np.bincount(analysis.words.rows[marked], minlength=len(analysis))
