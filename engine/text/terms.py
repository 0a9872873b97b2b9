"""From a word as written to its term: lower-cased, stemmed, and not a stop word."""

import unicodedata
from collections.abc import Callable

from engine.text.languages import Language

TermRule = Callable[[str], str | None]
SPELLING = str.maketrans({"’": "'", "\u00ad": None, "ё": "е"})
LONGEST_STEMMED = 60


def normal_form(spelling: str) -> str:
    """Lower case, with ligatures, accents and apostrophes written one way."""
    if spelling.isascii():
        return spelling.lower()
    return unicodedata.normalize("NFKC", spelling).lower().translate(SPELLING)


def term_rule(language: Language, synonyms: bool) -> TermRule:
    """What gives a word's term from its normal form, or None for a stop word."""
    stop_words, stem = language.stop_words, language.stem

    def term(word: str) -> str | None:
        if not word or word in stop_words:
            return None
        return word if word[0].isdigit() or len(word) > LONGEST_STEMMED else stem(word)

    return term
