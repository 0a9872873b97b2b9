"""A stemmer for every language: Snowball where a library has it, and our own otherwise."""

from collections.abc import Callable
from functools import cache, lru_cache

import Stemmer

from engine.text import kazakh
from engine.text.snowball import snowball

# nltk takes 20 to 50 times as long over these, and gives the same stem for 997 words in 1,000.
COMPILED = ("en", "ru", "fr", "es", "pt", "it")
NLTK = {
    "ar": "arabic",
    "da": "danish",
    "de": "german",
    "fi": "finnish",
    "hu": "hungarian",
    "nl": "dutch",
    "no": "norwegian",
    "ro": "romanian",
    "sv": "swedish",
}
PREFIX = 5  # letters; most languages inflect at the end, so a word's start stands in for its stem
REMEMBERED = 1 << 16  # words; typing and folders of files meet the same ones again and again


@cache
def stemmer(code: str) -> Callable[[str], str]:
    if code in COMPILED:
        # Its own cache is slower than stemming. Without one, a call never lets go of the
        # interpreter's lock, so threads can share the stemmer.
        return Stemmer.Stemmer(code, maxCacheSize=0).stemWord
    if code in NLTK:
        return lru_cache(REMEMBERED)(snowball(NLTK[code]))
    return lru_cache(REMEMBERED)(kazakh.stem) if code == "kk" else lambda word: word[:PREFIX]
