"""The languages that Skimlight knows, and which one a text is in."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from unicodedata import normalize

from engine.messages import Message, SkimlightError
from engine.text.stems import stemmer
from engine.text.word_lists import WordLists, word_lists

SAMPLE = 1000  # characters
SAMPLES = 5
SURE = 400  # characters; on fewer, letter pairs alone mistake Russian for Belarusian


@dataclass(frozen=True)
class Language:
    """`code` is from ISO 639-1. A language outside `LANGUAGES` has empty lists."""

    code: str
    name: Message

    @property
    def lists(self) -> WordLists:
        return word_lists(self.code)

    @property
    def stop_words(self) -> frozenset[str]:
        return self.lists.stop_words

    @property
    def stem(self) -> Callable[[str], str]:
        return stemmer(self.code)


LANGUAGES = {
    language.code: language
    for language in (
        Language("en", Message("English")),
        Language("ru", Message("Russian")),
        Language("kk", Message("Kazakh")),
        Language("de", Message("German")),
        Language("fr", Message("French")),
        Language("es", Message("Spanish")),
        Language("pt", Message("Portuguese")),
        Language("it", Message("Italian")),
        Language("nl", Message("Dutch")),
    )
}
OTHER_CODES = """
    af am ar az ba be bg bn bo br bs ca cs cy da el eo et eu fa fi fo fy ga gd gl gu ha he hi hr hu
    hy id ig is ja jv ka km kn ko ku ky la lb lo lt lv mg mi mk ml mn mr ms mt my nb ne nn no or pa
    pl ps ro sd si sk sl so sq sr sv sw ta te tg th tk tl tr tt ug uk ur uz vi xh yi yo zh zu
"""


def language_of(code: str) -> Language:
    """The language with a code such as "kk", "uk" or "pt-BR"."""
    base = re.split("[-_]", code.strip().lower())[0]
    if base in LANGUAGES:
        return LANGUAGES[base]
    if base in OTHER_CODES.split():
        return Language(base, Message("Other ({code})", code=base))
    raise SkimlightError(
        Message("“{code}” is not a language code that Skimlight knows.", code=code),
        Message("Give a two-letter code, such as {codes}.", codes=", ".join(LANGUAGES)),
    )


def detect(text: str, previous: Language | None = None) -> Language:
    """The text's language; a text too short to be sure of keeps the `previous` one."""
    if len(text) < SURE:
        return _of_short(text, previous)
    # Samples from all over outvote a preamble, abstract or licence in another language.
    step = max(len(text) // SAMPLES, SURE)
    starts = range(max(0, step - SAMPLE) // 2, len(text) - SURE + 1, step)
    votes = Counter(_guess(text[start : start + min(step, SAMPLE)]) for start in starts)
    (code, most), *others = votes.most_common()
    if others and others[0][1] == most:
        tied = previous and votes[previous.code] == most
        code = previous.code if previous and tied else _guess(text[: SAMPLE * 2])
    return language_of(code)


def _guess(text: str) -> str:
    import chardet

    code = chardet.detect(text.lower().encode(errors="ignore"), include_encodings=["utf-8"])[
        "language"
    ]
    return code if code and (code in LANGUAGES or code in OTHER_CODES.split()) else "en"


def _of_short(text: str, previous: Language | None) -> Language:
    """Among the known languages that have the text's letters, the one with most stop words in it."""
    guess = language_of(_guess(text))
    letters = {
        letter
        for letter in normalize("NFKC", text).lower()
        if letter.isalpha() and not letter.isascii()
    }
    words = re.findall(r"\w+", text.lower())
    possible = [one for one in LANGUAGES.values() if letters <= one.lists.letters]

    def evidence(language: Language) -> float:
        found = sum(word in language.stop_words for word in words)
        return (
            found
            + 2.5 * (language == previous)
            + 1.2 * (language == guess)
            + 1.1 * (language.code in ("en", "ru"))
        )

    best = max(possible, key=evidence, default=guess)
    foreign = (
        guess.code not in LANGUAGES and len(words) >= 12 and evidence(best) < len(words) / 6 + 1.1
    )
    return guess if foreign else best
