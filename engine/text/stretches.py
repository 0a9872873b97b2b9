"""Cut text that runs on without a full stop into stretches that can be read and picked."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.document import Span
from engine.progress import Progress
from engine.text.characters import ends_with_stop
from engine.text.word_lists import WordLists

LONGEST_SENTENCE = 1200  # characters, about 200 words
LONGEST_UNPUNCTUATED = 300
SPOKEN = 130  # characters in a usual stretch of speech
PUNCTUATION = re.compile(r"[,;:.?!，、；。،]")
WORD = re.compile(r"[^\s，、；]+[，、；]?")


class Stretches:
    """`unpunctuated` counts the characters that had to be cut with no mark to go by."""

    def __init__(self, lists: WordLists, progress: Progress) -> None:
        self._lists = lists
        self._progress = progress
        self.unpunctuated = 0

    def within(self, text: str, sentences: list[Span]) -> list[Span]:
        """A paragraph's sentences, with those that run on cut up."""
        if sentences[-1][1] - sentences[0][0] <= LONGEST_UNPUNCTUATED:
            return sentences
        found: list[Span] = []
        for start, end in sentences:
            if end - start > LONGEST_UNPUNCTUATED:
                found += self._of(text, start, end)
            else:
                found.append((start, end))
        return found

    def _of(self, text: str, start: int, end: int) -> Iterator[Span]:
        """The stretches of one long sentence, which is left whole if it is well punctuated."""
        usual, longest = LONGEST_SENTENCE // 3, LONGEST_SENTENCE
        sample = text[start : min(end, start + LONGEST_SENTENCE)]
        if _is_unpunctuated(sample):
            usual, longest = SPOKEN, SPOKEN * 3 // 2
            self.unpunctuated += end - start
        while end - start > longest:
            self._progress.step(start, len(text))
            window = text[start : start + usual * 3 // 2]
            cut = self._best_cut(window, usual)
            yield start, start + len(window[:cut].rstrip())
            start += cut
            while text[start].isspace():
                start += 1
        yield start, end

    def _best_cut(self, text: str, usual: int) -> int:
        """At the strongest mark or before a word that opens a clause, near the usual length."""
        openers, dangling = self._lists.clause_openers, self._lists.dangling
        best, cut = float("-inf"), len(text)
        for last, word in pairwise(WORD.finditer(text, usual // 3)):
            before, at = last[0].lower(), word.start()
            score = 4 * (before[-1] in ";；.") + 2 * (before[-1] in ",:，") - abs(at / usual - 1)
            score += (word[0].lower() in openers) - 2 * (before in dangling or before in openers)
            if score > best:
                best, cut = score, at
        return cut


def _is_unpunctuated(text: str) -> bool:
    """Speech as a machine writes it down. A lawyer's long sentence at least has its full stop."""
    if ends_with_stop(text):
        return False
    return len(PUNCTUATION.findall(text)) * LONGEST_UNPUNCTUATED < len(text)
