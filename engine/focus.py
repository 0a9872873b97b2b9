"""Which sentences hold the words that the reader wants to focus on."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools, Ints
from engine.progress import Progress
from engine.text.terms import normal_form, term_rule
from engine.text.tokens import tokenise
from engine.text.words import STOP

SEPARATOR = re.compile(r"[,;](?!\d)|(?<!\d)[,;]")
# Left out when typing: the accent in "café", and the marks in "45,000" and "12%".
UNTYPED = re.compile(r"(?<=[a-z])[\u0300-\u036f]+|(?<=\d)[,.](?=\d{3}(?!\d))|%")
# Kazakh is often typed on a Russian keyboard, and a decimal comma as a point.
TYPED_AS = str.maketrans("әғқңөұүһі,", "агкноуухи.")


def focus_hits(analysis: Analysis, focus: str) -> Ints:
    """By row: how many distinct focus words it holds, in any form."""
    hits = np.zeros(len(analysis), np.int64)
    matches = (one for phrase in SEPARATOR.split(focus) for one in _matches(analysis, phrase))
    for matching in {one.tobytes(): one for one in matches}.values():
        hits[analysis.words.rows[matching[analysis.words.values]]] += 1
    return hits


def _matches(analysis: Analysis, phrase: str) -> Iterator[Bools]:
    """For each word that counts, the spellings that match it.

    Stop words count only if the phrase has no other, or if they are capitals: "not", "WHO funds".
    """
    vocabulary = analysis.vocabulary
    rules = [term_rule(one, analysis.reading.synonyms) for one in dict.fromkeys(analysis.languages)]
    typed = tokenise(phrase, Progress()).spellings
    terms = {word: [rule(normal_form(word)) for rule in rules] for word in typed}
    has_terms = any(map(all, terms.values()))
    for word, own in terms.items():
        is_acronym = len(word) > 1 and word.isupper() and word in vocabulary.spellings
        if all(own) or (any(own) and not has_terms):
            ids = {vocabulary.term_ids.get(term or "", STOP) for term in own} - {STOP}
            ids = ids or _typed_plainly(analysis, [normal_form(word), *filter(None, own)])
            yield np.isin(vocabulary.term_of, list(ids))
        elif is_acronym:
            yield _equal(vocabulary.spellings, word)
        elif not has_terms:
            yield _equal(vocabulary.normal_forms, normal_form(word))


def _typed_plainly(analysis: Analysis, forms: list[str]) -> set[int]:
    """The terms that a word may stand for, when the text does not have it as it was typed."""
    terms = analysis.derived(_terms_by_plain_form, Progress())
    return {term for form in forms for term in terms.get(_plain(form), ())}


def _terms_by_plain_form(analysis: Analysis, progress: Progress) -> dict[str, set[int]]:
    vocabulary = analysis.vocabulary
    words = zip(vocabulary.normal_forms, vocabulary.term_of.tolist(), strict=True)
    terms: dict[str, set[int]] = {}
    for form, term in chain(words, vocabulary.term_ids.items()):
        if term != STOP:
            terms.setdefault(_plain(form), set()).add(term)
    return terms


def _plain(form: str) -> str:
    return UNTYPED.sub("", unicodedata.normalize("NFD", form)).translate(TYPED_AS)


def _equal(words: list[str], wanted: str) -> Bools:
    return np.fromiter(map(wanted.__eq__, words), bool, len(words))
