"""What dates and figures have in common: where to look for them, and what is kept of each."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools
from engine.progress import Progress
from engine.text.languages import Language
from engine.text.number_words import BLANK, NumberWords, lowered, number_words

CONTEXT = 30  # characters before a number in which its cue or its author can stand


class Mention(NamedTuple):
    """A date or figure as written, from `start` in its sentence's reading form.

    Mentions of the same thing have the same `key`.
    """

    start: int
    text: str
    key: str
    unitless: bool = False


def without_pointers(text: str, words: NumberWords) -> str:
    """The text in lower case, with the numbers of clauses, pages and the like blanked out."""
    return words.pointers.sub(lambda match: BLANK * len(match[0]), lowered(text))


def is_cited_year(text: str, start: int) -> bool:
    """Whether the number at `start` stands as in "(Luhn, 1958)" or "Pal et al. (2013)"."""
    before = re.search(r"(\w+)\.?,?\s[(\[]?$", text[max(0, start - CONTEXT) : start])
    closed = re.match(r"\d{4}[a-z]?(?:[)\];]|,\s?pp?\.)", text[start : start + CONTEXT])
    if not (before and closed and (before[1].istitle() or before[1] in ("al", "др"))):
        return False
    return any(text.rfind(a, 0, start) > text.rfind(b, 0, start) for a, b in ("()", "[]"))


def words_matching(analysis: Analysis, pattern: str, progress: Progress) -> Bools:
    """By word of `all_words`: whether its normal form matches."""
    matches = re.compile(pattern).fullmatch
    forms = progress.over(analysis.vocabulary.normal_forms)
    return np.array([matches(form) is not None for form in forms], bool)[analysis.all_words.values]


def likely_sentences(
    analysis: Analysis,
    signs: Callable[[Analysis, NumberWords, Progress], Bools],
    progress: Progress,
) -> Iterator[tuple[int, Language]]:
    """The sentences in which `signs` marks some word: the only ones worth reading."""
    for language in dict.fromkeys(analysis.languages):
        marked = signs(analysis, number_words(language.code), progress)
        sentences = np.unique(analysis.all_words.rows[marked])
        written_in = np.array([one == language for one in analysis.languages])
        for sentence in progress.over(sentences[written_in[analysis.document_of[sentences]]]):
            yield int(sentence), language
