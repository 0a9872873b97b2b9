"""A stemmer for every language: Snowball where nltk has one, and our own otherwise."""

from collections.abc import Callable
from functools import cache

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


@cache
def stemmer(code: str) -> Callable[[str], str]:
    if code == "kk":
        from engine.text.kazakh import stem

        return stem
    return snowball(SNOWBALL[code]) if code in SNOWBALL else lambda word: word[:PREFIX]
