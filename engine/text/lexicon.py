"""Gather the documents' spellings into one vocabulary, stemming each distinct one once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from engine.arrays import Ints, bounds_of, factorise, first_places
from engine.progress import Progress
from engine.text.languages import Language
from engine.text.terms import normal_form, term_rule
from engine.text.tokens import Tokens
from engine.text.words import STOP, Vocabulary

BATCH = 1000


def gather_vocabulary(
    tokens: Sequence[Tokens], languages: Sequence[Language], synonyms: bool, progress: Progress
) -> tuple[Vocabulary, list[Ints]]:
    """From each document's tokens and language. Also, by document, its spellings' ids."""
    keys = [
        one.fingerprints + languages.index(its) for one, its in zip(tokens, languages, strict=True)
    ]
    ids, firsts = factorise(np.concatenate(keys))
    bounds = bounds_of(np.array([len(one) for one in keys]))
    spellings: list[str] = []
    normal_forms: list[str] = []
    word_of: list[int] = []
    term_of: list[int] = []
    words: defaultdict[str, int] = defaultdict(count().__next__)
    terms: defaultdict[str | None, int] = defaultdict(count().__next__, {None: STOP})
    for index, new in enumerate(np.split(firsts, np.searchsorted(firsts, bounds[1:-1]))):
        term, own = term_rule(languages[index], synonyms), tokens[index].spellings
        for start in range(0, len(new), BATCH):
            progress.step(len(spellings), len(firsts))
            batch = [own[form] for form in (new[start : start + BATCH] - bounds[index]).tolist()]
            normal = normal_form("\n".join(batch)).split("\n")
            spellings += batch
            normal_forms += normal
            word_of += map(words.__getitem__, normal)
            term_of += map(terms.__getitem__, map(term, normal))
    names = [term for term in terms if term is not None]
    vocabulary = Vocabulary(
        spellings, normal_forms, np.array(word_of, np.int32), np.array(term_of, np.int32), names
    )
    return vocabulary, np.split(ids, bounds[1:-1])


def renumbered(vocabulary: Vocabulary, leading: Ints) -> tuple[Vocabulary, int]:
    """With the terms of the `leading` spellings first, in their order; also how many those are."""
    used = vocabulary.term_of[leading]
    used = used[np.flatnonzero(used != STOP)]
    first_use = first_places(used, len(vocabulary.terms))
    order = np.argsort(first_use, kind="stable")
    ids = np.full(len(order) + 1, STOP, np.int32)  # STOP, being -1, finds itself in the last
    ids[order] = np.arange(len(order))
    terms = [vocabulary.terms[index] for index in order.tolist()]
    vocabulary = replace(vocabulary, term_of=ids[vocabulary.term_of], terms=terms)
    return vocabulary, int(np.count_nonzero(first_use < len(used)))
