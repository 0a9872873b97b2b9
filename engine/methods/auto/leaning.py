"""Find the sentences that cannot be understood without the one before."""

from functools import cache

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools
from engine.methods.auto.cues import word_lists
from engine.methods.auto.evidence import Evidence

CONNECTIVE, POINTER, STANDALONE, PRONOUN = 1, 2, 4, 8
FLAGS = {
    "connectives": CONNECTIVE,
    "pointers": POINTER,
    "standalone": STANDALONE,
    "pronouns": PRONOUN,
}
REACH = 4  # words; further in, a pronoun mostly stands for something in its own sentence


def find_leaning(analysis: Analysis, evidence: Evidence) -> Bools:
    """By row. What opens a section has nothing before it to lean on."""
    words, steps = analysis.words, np.arange(REACH)[:, None]
    inside = steps < words.sizes
    at = np.where(inside, words.bounds[:-1] + steps, 0)
    flags = _flags(analysis, words.values[at]) * inside
    terms = (evidence.words.is_term[evidence.words.runs.values[at]] > 0) & (flags == 0)
    unnamed = np.cumsum(terms, axis=0) == 0
    leans = (
        (flags[0] & CONNECTIVE > 0)
        | ((flags[0] & POINTER > 0) & (flags[1] & STANDALONE == 0))
        | ((flags & PRONOUN > 0) & unnamed).any(axis=0)
    )
    return leans & (evidence.layout.section.rows_before > 0)


def with_followers(rows: Bools, leans: Bools) -> Bools:
    """The rows, and those that need one of them, directly or up a chain."""
    indexes = np.arange(1, len(rows) + 1)
    return np.maximum.accumulate(indexes * rows) >= np.maximum.accumulate(indexes * ~leans)


def _flags(analysis: Analysis, spellings: np.ndarray) -> np.ndarray:
    """The flags of some spellings, a column for each row, each in its own document's language."""
    codes = list(dict.fromkeys(language.code for language in analysis.languages))
    forms = analysis.vocabulary.normal_forms
    used = np.flatnonzero(np.bincount(spellings.ravel())).tolist()
    table = np.zeros((len(codes), len(forms)), np.uint8)
    for row, flags in zip(table, map(_flags_by_word, codes), strict=True):
        row[used] = [flags.get(forms[spelling], 0) for spelling in used]
    by_document = np.array([codes.index(language.code) for language in analysis.languages])
    return table[by_document[analysis.row_documents], spellings]


@cache
def _flags_by_word(code: str) -> dict[str, int]:
    flags: dict[str, int] = {}
    for name, words in word_lists(code, "leaning").items():
        for word in words:
            flags[word] = flags.get(word, 0) | FLAGS[name]
    return flags
