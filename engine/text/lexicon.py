"""Gather the documents' spellings into one vocabulary, stemming each distinct word once."""

from collections import defaultdict
from itertools import count

import numpy as np

from engine.arrays import Ints
from engine.progress import Progress
from engine.text.languages import Language
from engine.text.terms import normal_form, term_rule
from engine.text.words import STOP, Vocabulary

BATCH = 1000


class Lexicon:
    def __init__(self, synonyms: bool) -> None:
        self._synonyms = synonyms
        self._spellings: list[str] = []
        self._normal_forms: list[str] = []
        self._terms: list[str | None] = []
        self._forms: defaultdict[str, dict[str, int]] = defaultdict(dict)

    def add(self, spellings: list[str], language: Language, progress: Progress) -> Ints:
        """Take in one document's distinct spellings, and return their ids in the vocabulary."""
        forms = self._forms[language.code]
        new = [spelling for spelling in spellings if spelling not in forms]
        forms.update(zip(new, count(len(self._spellings))))
        term = term_rule(language, self._synonyms)
        for start in progress.over(range(0, len(new), BATCH)):
            words = normal_form("\n".join(new[start : start + BATCH])).split("\n")
            self._normal_forms += words
            self._terms += map(term, words)
        self._spellings += new
        return np.fromiter(map(forms.__getitem__, spellings), np.int32, len(spellings))

    def word_ids(self) -> Ints:
        """By spelling: an id that is the same for all the spellings of one normal form."""
        ids: defaultdict[str, int] = defaultdict(count().__next__)
        return np.fromiter(map(ids.__getitem__, self._normal_forms), np.int32)

    def vocabulary(self, leading: Ints) -> tuple[Vocabulary, int]:
        """Number the terms, first those of the `leading` spellings; also how many those are."""
        first_use = np.full(len(self._spellings), len(leading))
        np.minimum.at(first_use, leading, np.arange(len(leading)))
        order = np.argsort(first_use, kind="stable")
        ids: defaultdict[str | None, int] = defaultdict(count().__next__, {None: STOP})
        term_of = np.empty(len(order), np.int32)
        term_of[order] = [ids[self._terms[form]] for form in order.tolist()]
        terms = [term for term in ids if term is not None]
        leading_count = int(term_of[first_use < len(leading)].max()) + 1
        return Vocabulary(self._spellings, self._normal_forms, term_of, terms), leading_count
