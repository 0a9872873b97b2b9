"""Which words can name a topic. English asks WordNet; other languages have resources/nouns.toml."""

import re
import tomllib
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from engine.resources import RESOURCES
from engine.text.languages import Language
from engine.text.wordnet import tag_counts

CAPITALISES_ALL_NOUNS = ("de",)
EVERYDAY = 0.15
HALF_WEIGHT_TAGS = 60  # "harbour" is tagged 2 times, "company" 60, "man" 749
NOUN_ADVANTAGE = 2  # the tagged texts are old fiction and news, and have more verbs than most
FEW_TAGS = 3  # tell nothing


class Role(Enum):
    NAME = auto()
    NOUN = auto()
    ADJECTIVE = auto()
    LINK = auto()
    OTHER = auto()


class Sense(NamedTuple):
    """`weight` is from 0 for a word that any text has to 1 for one that tells texts apart."""

    role: Role
    weight: float


@dataclass(frozen=True)
class Grammar:
    """resources/nouns.toml describes the fields."""

    language: Language
    everyday: frozenset[str] = frozenset()
    never: frozenset[str] = frozenset()
    links: frozenset[str] = frozenset()
    before_nouns: frozenset[str] = frozenset()
    nouns: str = "(?!)"
    verbs: str = "(?!)"
    adjectives: str = "(?!)"
    inflected: str = "(?!)"
    noun_first: bool = False

    def is_inflected(self, spelling: str) -> bool:
        return bool(re.search(f"(?:{self.inflected})$", spelling))

    def sense(self, word: str) -> Sense:
        """What a normal form usually is, as far as it shows out of context."""
        if word in self.links:
            return Sense(Role.LINK, 0)
        if word in self.never or word in self.language.lists.leading:
            return Sense(Role.OTHER, 0)
        role, weight = self._by_wordnet(word) or (self._by_ending(word), 1)
        is_everyday = self.language.stem(word) in _stems(self.language, self.everyday)
        return Sense(role, EVERYDAY if is_everyday else weight)

    def _by_wordnet(self, word: str) -> Sense | None:
        if self.language.code != "en" or not (tags := tag_counts(word)):
            return None
        most = max(tags.values())
        weight = HALF_WEIGHT_TAGS / (HALF_WEIGHT_TAGS + most)
        if "n" in tags and NOUN_ADVANTAGE * (tags["n"] + FEW_TAGS) > most:
            is_adjective = tags.get("a", 0) > tags["n"]
            return Sense(Role.ADJECTIVE if is_adjective else Role.NOUN, weight)
        return Sense(Role.ADJECTIVE if tags.get("a") == most else Role.OTHER, weight)

    def _by_ending(self, word: str) -> Role:
        endings = (
            (self.nouns, Role.NOUN),
            (self.verbs, Role.OTHER),
            (self.adjectives, Role.ADJECTIVE),
        )
        return next((role for end, role in endings if re.search(f"(?:{end})$", word)), Role.NOUN)


@cache
def grammar_of(language: Language) -> Grammar:
    table = tomllib.loads((RESOURCES / "nouns.toml").read_text("utf-8")).get(language.code, {})
    for name in table.keys() & {"everyday", "never", "links", "before_nouns"}:
        table[name] = frozenset(table[name].split())
    for name in table.keys() & {"nouns", "verbs", "adjectives", "inflected"}:
        table[name] = "|".join(table[name].split())
    return Grammar(language, **table)


@cache
def _stems(language: Language, words: frozenset[str]) -> frozenset[str]:
    return frozenset(map(language.stem, words))
