"""A language's lists of words, from resources/languages. docs/languages.md describes each."""

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property

from engine.resources import RESOURCES

Words = frozenset[str]


@dataclass(frozen=True)
class WordLists:
    letters: Words = frozenset()
    stop_words: Words = frozenset()
    clitics: Words = frozenset()
    openers: Words = frozenset()
    clause_openers: Words = frozenset()
    dangling: Words = frozenset()
    leading: Words = frozenset()
    numbering: Words = frozenset()
    closing: Words = frozenset()
    trailing: Words = frozenset()
    ambiguous: Words = frozenset()
    placing: Words = frozenset()
    labels: Words = frozenset()
    speech_verbs: Words = frozenset()
    ordinal_stop: bool = False

    @cached_property
    def abbreviations(self) -> Words:
        kinds = (self.numbering, self.closing, self.trailing, self.ambiguous, self.placing)
        return self.leading.union(*kinds)

    @cached_property
    def starters(self) -> Words:
        """The words that have a capital only at the start of a sentence."""
        return self.stop_words | self.openers | {clitic.rstrip("'") for clitic in self.clitics}


@cache
def word_lists(code: str) -> WordLists:
    """All empty for a language that has no file."""
    path = RESOURCES / "languages" / f"{code}.toml"
    table = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    for name, value in table.items():
        table[name] = frozenset(value.split()) if isinstance(value, str) else value
    return WordLists(**table)
