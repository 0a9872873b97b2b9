"""The languages that Skimlight knows, and which one a text is in."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from engine.messages import Message, SkimlightError
from engine.text.scripts import guess_code, in_main_script
from engine.text.word_lists import WordLists, word_lists

SAMPLE = 500  # characters; on fewer, letter pairs alone can take Russian for Belarusian
PLACES = (0.5, 0.8, 0.3, 0.65, 0.15, 0.95, 0.4, 0.0, 0.72)
LEAD = 3  # votes more than all other languages together
FEWEST_LETTERS = 100  # a sample with fewer is a table of figures or the like, and has no vote
FEWEST_WORDS = 15
COMMONEST = ("en", "ru")


@dataclass(frozen=True)
class Language:
    """`code` is from ISO 639-1. A language outside `LANGUAGES` has empty lists."""

    code: str
    name: Message

    @cached_property
    def lists(self) -> WordLists:
        return word_lists(self.code)

    @property
    def stop_words(self) -> frozenset[str]:
        return self.lists.stop_words

    @property
    def stem(self) -> Callable[[str], str]:
        from engine.text.stems import stemmer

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
""".split()  # noqa: SIM905


def language_of(code: str) -> Language:
    """The language with a code such as "kk", "uk" or "pt-BR"."""
    base = re.split("[-_]", code.strip().lower())[0]
    if base in LANGUAGES:
        return LANGUAGES[base]
    if base in OTHER_CODES:
        return Language(base, Message("Other ({code})", code=base))
    raise SkimlightError(
        Message("“{code}” is not a language code that Skimlight knows.", code=code),
        Message("Give a two-letter code, such as {codes}.", codes=", ".join(LANGUAGES)),
    )


def detect(text: str, previous: Language | None = None) -> Language:
    """The text's language; a text too short to be sure of keeps the `previous` one."""
    if len(text) < SAMPLE:
        return _of_short(text, previous)
    # Samples from all over outvote a preamble, abstract or licence in another language.
    votes = Counter({previous.code: 1} if previous else {})
    for place in PLACES:
        start = int((len(text) - SAMPLE) * place)
        sample = text[start : start + SAMPLE]
        if sum(map(str.isalpha, sample)) >= FEWEST_LETTERS:
            votes[_guess(sample)] += 1
            if 2 * max(votes.values()) - votes.total() >= LEAD:
                break
    return language_of(votes.most_common(1)[0][0]) if votes else _of_short(text[:SAMPLE], previous)


def _guess(text: str) -> str:
    code = guess_code(in_main_script(text))
    return code if code in LANGUAGES or code in OTHER_CODES else "en"


def _of_short(text: str, previous: Language | None) -> Language:
    """Of the known languages that have the text's letters, the one with most stop words in it."""
    guess = language_of(_guess(text))
    words = re.findall(r"[^\W\d]+", in_main_script(text))

    def hits(language: Language) -> int:
        return sum(word in language.stop_words for word in words)

    def favour(language: Language) -> float:
        """In stop words: what the reader had, then the commonest languages, then the guess."""
        common = language.code in COMMONEST
        return 2.5 * (language == previous) + 1.3 * common + 1.2 * (language == guess)

    best = max(_spelling(words), key=lambda one: hits(one) + favour(one), default=guess)
    if guess.code in LANGUAGES:
        return best
    in_doubt = len(words) < FEWEST_WORDS and favour(best) > 0
    unlike_best = not in_doubt and hits(best) * 5 < len(words)
    return guess if unlike_best or guess == previous else best


def _spelling(words: list[str]) -> list[Language]:
    """The known languages that have all these words' letters, bar a foreign name or two."""
    accented = [word for word in words if not word.isascii()]
    if len(accented) * 10 <= len(words):
        return list(LANGUAGES.values())
    letters = set("".join(accented)) - set(ascii_lowercase)
    return [language for language in LANGUAGES.values() if letters <= language.lists.letters]
