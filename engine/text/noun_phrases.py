"""Names, and nouns with what qualifies them, in tagged words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.text.nouns import Grammar, Role
from engine.text.tagging import OVERLAP, Word

LONGEST = 4  # words
HYPHENS = ("-", "‐", "‑")
NUMERAL = re.compile("[IVX]+")


class NounPhrase(NamedTuple):
    """One that is `whole` is no part of a longer one, and a `plain` one is likely uninflected.

    A surname's `full_name` has the terms of the first name too.
    """

    words: Sequence[Word]
    whole: bool
    plain: bool
    full_name: tuple[str, ...]

    @property
    def spelling(self) -> str:
        first, *rest = self.words
        parts = (w.spelling[1:] if w.gap == OVERLAP else w.gap + w.spelling for w in rest)
        return first.spelling + "".join(parts)

    @property
    def terms(self) -> tuple[str, ...]:
        return tuple(word.term for word in self.words if word.term)

    @property
    def is_name(self) -> bool:
        return self.words[0].role is self.words[-1].role is Role.NAME


def noun_phrases(words: list[Word], grammar: Grammar) -> Iterator[NounPhrase]:
    """Every stretch that has a noun at its head and cuts no compound in two, overlaps included."""
    for run in _runs(words):
        edges = [at for at, word in enumerate(run) if word.gap not in HYPHENS] + [len(run)]
        for number, start in enumerate(edges):
            for end in edges[number + 1 : number + 1 + LONGEST]:
                if end - start <= LONGEST and _is_phrase(own := run[start:end], grammar):
                    whole = _parts_at(run, start) and _parts_at(run, end)
                    plain = not grammar.is_inflected(own[-1].spelling)
                    yield NounPhrase(own, whole, plain, _name_ending(run, end))


def _name_ending(run: list[Word], end: int) -> tuple[str, ...]:
    """The terms of a name of two words that ends at a place."""
    names = [word.role is Role.NAME for word in run[max(0, end - 3) : end + 1]]
    names = [False] * (end == 2) + names + [False] * (end == len(run))
    is_pair = names == [False, True, True, False]
    return tuple(word.term for word in run[end - 2 : end] if word.term) if is_pair else ()


def _runs(words: list[Word]) -> Iterator[list[Word]]:
    """The stretches with no verb, stop word or punctuation."""
    run: list[Word] = []
    for word in words:
        if run and (word.role is Role.OTHER or word.gap not in (" ", OVERLAP, *HYPHENS)):
            yield run
            run = []
        if word.role is not Role.OTHER:
            run.append(word)
    yield run


def _is_phrase(words: list[Word], grammar: Grammar) -> bool:
    head = words[0] if grammar.noun_first else words[-1]
    is_open = Role.LINK in (words[0].role, words[-1].role) or NUMERAL.fullmatch(words[0].spelling)
    return head.role in (Role.NOUN, Role.NAME) and not is_open


def _parts_at(run: list[Word], at: int) -> bool:
    """Whether one phrase ends before a word and another starts with it."""
    if at in (0, len(run)):
        return True
    before, after = run[at - 1].role, run[at].role
    return Role.LINK in (before, after) or (before is not Role.NAME and after is Role.NAME)
