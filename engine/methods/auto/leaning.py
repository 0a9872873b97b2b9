"""Find the sentences that cannot be understood without the one before."""

from functools import cache
from itertools import repeat

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools, Ints
from engine.methods.auto.cues import word_lists
from engine.methods.auto.evidence import Evidence

REACH = 8  # words; further in, a pronoun mostly stands for something in its own sentence
NEAR = 4  # words, for the pronouns and pointers that may also stand for things
LONGEST_OPENER = 4
BASE = 1024  # more than any language has words in its lists


def find_leaning(analysis: Analysis, evidence: Evidence) -> Bools:
    """By row. What opens a section has nothing before it to lean on."""
    words, steps = analysis.words, np.arange(REACH)[:, None]
    inside = steps < words.sizes
    at = np.where(inside, words.bounds[:-1] + steps, 0)
    terms = evidence.words.is_term[evidence.words.runs.values[at]] > 0
    names = terms & evidence.capitals[at]
    names[0] &= _always_capitalised(evidence)[evidence.words.runs.values[at[0]]]
    leans = np.zeros(len(evidence), bool)
    codes = np.array([language.code for language in analysis.languages])
    for code in dict.fromkeys(codes.tolist()):
        cues = _cues_of(code)
        ids = cues.ids(analysis, words.values[at]) * inside
        leans |= (codes == code)[analysis.row_documents] & cues.lean(ids, terms, names)
    leans[1:] |= (evidence.punctuation.endings["colon"][:-1] > 0) & ~evidence.opens_properly[1:]
    return leans & (evidence.layout.section.rows_before > 0)


def with_followers(rows: Bools, leans: Bools) -> Bools:
    """The rows, and those that need one of them, directly or up a chain."""
    indexes = np.arange(1, len(rows) + 1)
    return np.maximum.accumulate(indexes * rows) >= np.maximum.accumulate(indexes * ~leans)


def _always_capitalised(evidence: Evidence) -> Bools:
    """By word. With no other sign, a word that only ever opens sentences is no name."""
    words = evidence.words
    opening = np.bincount(words.runs.values[words.runs.bounds[:-1]], minlength=words.size)
    capitals = np.bincount(words.runs.values[evidence.capitals], minlength=words.size)
    return (capitals >= 0.9 * words.counts) & (words.counts > np.minimum(opening, 1))


class _Cues:
    """One language's lists, over ids for their words; 0 is any other word."""

    def __init__(self, lists: dict[str, list[str]]) -> None:
        phrases = {name: [entry.split("+") for entry in lists[name]] for name in lists}
        words = sorted({word for found in phrases.values() for one in found for word in one})
        self._ids = {word: number for number, word in enumerate(words, 1)}
        self._in = {
            name: np.isin(["", *words], lists.get(name, []))
            for name in ("pointers", "standalone", "pronouns", "people")
        }
        self._openers = np.array(
            [
                sum(self._ids[word] * BASE**step for step, word in enumerate(phrase))
                for phrase in phrases.get("openers", [])
            ],
            np.int64,
        )

    def ids(self, analysis: Analysis, spellings: Ints) -> Ints:
        forms = analysis.vocabulary.normal_forms
        return np.fromiter(map(self._ids.get, forms, repeat(0)), np.int64, len(forms))[spellings]

    def lean(self, ids: Ints, terms: Bools, names: Bools) -> Bools:
        """From the first words of each row, a column for each row."""
        openings = np.cumsum(ids[:LONGEST_OPENER] * BASE ** np.arange(LONGEST_OPENER)[:, None], 0)
        opens = np.isin(openings, self._openers).any(axis=0)
        nothing_said = ~np.logical_or.accumulate((terms & (ids == 0))[:NEAR])
        points = self._in["pointers"][ids[:NEAR]] & ~self._in["standalone"][ids[1 : NEAR + 1]]
        points |= self._in["pronouns"][ids[:NEAR]]
        nobody_named = ~np.logical_or.accumulate(names)
        unnamed = self._in["people"][ids] & nobody_named
        return np.logical_or.reduce([opens, *(points & nothing_said), *unnamed])


@cache
def _cues_of(code: str) -> _Cues:
    return _Cues(word_lists(code, "leaning"))
