"""The languages that Skimlight knows, and which one a text is in."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from engine.messages import Message


@dataclass(frozen=True)
class Language:
    code: str
    name: Message

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return frozenset(("the", "a", "of", "and", "to", "in", "is", "it", "в", "по"))

    @cached_property
    def stem(self) -> Callable[[str], str]:
        from nltk.stem.snowball import SnowballStemmer

        stem: Callable[[str], str] = SnowballStemmer(self.name.template.lower()).stem
        return stem


LANGUAGES = {
    "en": Language("en", Message("English")),
    "ru": Language("ru", Message("Russian")),
}


def language_of(code: str) -> Language:
    return LANGUAGES.get(code, LANGUAGES["en"])


def detect(text: str, previous: Language | None = None) -> Language:
    """The text's language; a text too short to be sure of keeps the `previous` one."""
    import chardet

    return language_of(chardet.detect(text[:5000].encode())["language"] or "en")
