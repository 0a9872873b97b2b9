"""Cut text that runs on without a full stop into stretches that can be read and picked."""

import re
from collections.abc import Iterator

from engine.text.languages import Language

LONGEST_SENTENCE = 1200  # characters, about 200 words
LONGEST_UNPUNCTUATED = 300
USUAL = 130
PUNCTUATION = re.compile(r"[,;:.?!，、；。،]")


def is_unpunctuated(text: str) -> bool:
    """Speech as a machine writes it down, as against a long sentence with its commas."""
    return len(text) > LONGEST_UNPUNCTUATED and len(
        PUNCTUATION.findall(text)
    ) * LONGEST_UNPUNCTUATED < len(text)


def stretch_starts(text: str, language: Language) -> Iterator[int]:
    """Where each stretch but the first starts; none if the text can stand as one sentence."""
    spoken = is_unpunctuated(text)
    usual, longest = (
        (USUAL, USUAL * 3 // 2) if spoken else (LONGEST_SENTENCE // 3, LONGEST_SENTENCE)
    )
    start = 0
    while len(text) - start > longest:
        start += _best_cut(text[start : start + usual * 3 // 2], usual, language)
        yield start


def _best_cut(text: str, usual: int, language: Language) -> int:
    """At the strongest mark or before a word that opens a clause, and near the usual length."""
    lists = language.lists
    best, cut = float("-inf"), len(text)
    words = list(re.finditer(r"[^\s，、；]+[，、；]?", text))
    for last, word in zip(words, words[1:-1], strict=False):
        if word.start() < usual // 3:
            continue
        before, after = last[0].lower(), word[0].lower()
        strength = 4 * before.endswith((";", "；", ".")) + 2 * before.endswith((",", ":", "，"))
        strength += after in lists.clause_openers
        strength -= 2 * (before in lists.dangling or before in lists.clause_openers)
        score = strength - abs(word.start() - usual) / usual
        if score > best:
            best, cut = score, word.start()
    return cut
