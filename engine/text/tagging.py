"""The words of some sentences, each with the role that it has where it stands."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.progress import Progress
from engine.text.nouns import CAPITALISES_ALL_NOUNS, Grammar, Role
from engine.text.terms import LONGEST_STEMMED, TermRule, normal_form
from engine.text.tokens import tokenise

SHORTEST = 3  # letters, or two if they are capitals or not Latin
OVERLAP = "\b"  # the gap between two pairs of ideographs that share one
OPENING = re.compile(r"[\n.!?:…“\"«‘(•—–]")
POSSESSIVE = re.compile("['’]s$")
ELIDED = re.compile(r"\w{1,4}['’](?=\w\w\w)")


class Word(NamedTuple):
    """`gap` is the text between the word before and this one."""

    spelling: str
    gap: str
    term: str | None
    role: Role
    weight: float

    @property
    def opens(self) -> bool:
        """Whether it stands where any word would have a capital."""
        return bool(OPENING.search(self.gap))


def tagged(text: str, grammar: Grammar, rule: TermRule, progress: Progress) -> list[Word]:
    """`text` has a sentence on each line."""
    pieces = list(_pieces(f"\n{text}", grammar, progress))
    usual = {
        spelling: _usual(spelling, grammar, rule)
        for spelling in progress.over(dict.fromkeys(spelling for spelling, _ in pieces))
    }
    words = [Word(spelling, gap, *usual[spelling]) for spelling, gap in pieces]
    capitalised = {word.spelling for word in words if word.spelling[0].isupper() and not word.opens}
    names = {one for one in capitalised if one.lower() not in usual}
    after_articles = {
        word.term
        for before, word in pairwise(words)
        if before.spelling.lower() in grammar.before_nouns
    }

    def role(word: Word) -> Role:
        is_capital = word.spelling in (names if word.opens else capitalised)
        if not word.weight:
            return word.role
        if grammar.language.code in CAPITALISES_ALL_NOUNS:
            return Role.NOUN if is_capital else Role.OTHER
        if is_capital:
            return Role.NAME
        if grammar.before_nouns and word.role is Role.NOUN and word.term not in after_articles:
            return Role.ADJECTIVE
        return word.role

    return [word._replace(role=role(word)) for word in progress.over(words)]


def _pieces(text: str, grammar: Grammar, progress: Progress) -> Iterator[tuple[str, str]]:
    """Each spelling and the gap before it, with the words in "Anna's" and "l'eau" apart."""
    tokens, end = tokenise(text, progress), 0
    for start, form in zip(tokens.starts.tolist(), tokens.forms.tolist(), strict=True):
        spelling = POSSESSIVE.sub("", tokens.spellings[form])
        gap = OVERLAP if start < end else text[end:start]
        end = start + len(spelling)
        if grammar.noun_first and (elided := ELIDED.match(spelling)):
            yield elided[0][:-1], gap
            spelling, gap = spelling[elided.end() :], elided[0][-1]
        yield spelling, gap


def _usual(spelling: str, grammar: Grammar, rule: TermRule) -> tuple[str | None, Role, float]:
    word = normal_form(spelling)
    term = rule(word)
    is_scrap = len(word) < (SHORTEST if word.isascii() and not spelling.isupper() else 2)
    if word not in grammar.links and (
        term is None or is_scrap or word[0].isdigit() or len(word) > LONGEST_STEMMED
    ):
        return term, Role.OTHER, 0
    return term, *grammar.sense(word)
