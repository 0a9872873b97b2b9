"""A stemmer for every language: Snowball where nltk has one, and our own otherwise."""

from collections.abc import Callable
from functools import cache, lru_cache

from engine.text import english, kazakh, russian
from engine.text.snowball import snowball

SNOWBALL = {
    "ar": "arabic",
    "da": "danish",
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "hu": "hungarian",
    "it": "italian",
    "nl": "dutch",
    "no": "norwegian",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sv": "swedish",
}
PREFIX = 5  # letters; most languages inflect at the end, so a word's start stands in for its stem
REMEMBERED = 1 << 16  # words; typing and folders of files meet the same ones again and again
SHORTCUTS = {"en": english.from_table, "ru": russian.by_ending}


@cache
def stemmer(code: str) -> Callable[[str], str]:
    if code not in SNOWBALL:
        return lru_cache(REMEMBERED)(kazakh.stem) if code == "kk" else lambda word: word[:PREFIX]
    stem = lru_cache(REMEMBERED)(snowball(SNOWBALL[code]))
    return SHORTCUTS[code](stem) if code in SHORTCUTS else stem
