"""From a word as written to its term: lower-cased, stemmed, and not a stop word."""

import re
import unicodedata
from collections.abc import Callable

from engine.text.languages import LANGUAGES, Language

TermRule = Callable[[str], str | None]
LONGEST_STEMMED = 60
# With no stop list, function words are told by their shape: they are the shortest words in
# alphabets, are written in hiragana in Japanese, and are a few single characters in Chinese.
FUNCTION_WORD = re.compile(
    r"[a-z\u00df-\u052f]{1,3}|[\u0530-\u0dff]{1,2}|[\u3040-\u309f]+"
    r"|.?[的了是在和也就都而及与與着这這那我你他她它们們吗呢吧のはをがにでとも].?"
)
SHORT_WORDED = ("vi", "yo", "ig")  # most of whose words, of any kind, are that short


def normal_form(spelling: str) -> str:
    """Lower case, with ligatures, accents and apostrophes written one way."""
    if spelling.isascii():
        return spelling.lower()
    word = unicodedata.normalize("NFKC", spelling).lower()
    # An acute that has no composed form is a stress mark, as in Russian dictionaries.
    return word.replace("’", "'").replace("\u00ad", "").replace("ё", "е").replace("\u0301", "")


def term_rule(language: Language, synonyms: bool) -> TermRule:
    """What gives a word's term from its normal form, or None for a stop word."""
    stop_words, clitics = language.stop_words, language.lists.clitics
    stem = _sense_or_stem(language) if synonyms and language.code == "en" else language.stem
    by_shape = language.code not in LANGUAGES and language.code not in SHORT_WORDED

    def term(word: str) -> str | None:
        if "'" in word and word not in stop_words:
            word = _without_clitics(word, clitics)
        if not word or word in stop_words or (by_shape and FUNCTION_WORD.fullmatch(word)):
            return None
        return word if word[0].isdigit() or len(word) > LONGEST_STEMMED else stem(word)

    return term


def _without_clitics(word: str, clitics: frozenset[str]) -> str:
    """The word itself in l'eau, Anna's and didn't."""
    head, _, rest = word.partition("'")
    if f"{head}'" in clitics:
        return rest
    if word[-3:] in clitics:
        return word[:-3]
    return word[:-2] if word[-2:] in clitics else word


def _sense_or_stem(language: Language) -> Callable[[str], str]:
    from engine.text.wordnet import commonest_sense

    stem = language.stem
    return lambda word: str(commonest_sense(word) or stem(word))
