"""Cut RTF into braces, control words and runs of text."""

import re
from collections.abc import Collection, Iterator

from engine.progress import Progress
from engine.readers import refusals
from engine.readers.rtf.text import ESCAPE, RUN
from engine.readers.source import Source

_SKIPPED = re.compile(
    rb"(?>(?:[^\\{}]{1,16384}+|\\(?!bin\d).){0,256})(?:([{}])|\\bin(\d{1,10}) ?|\\\Z)?", re.DOTALL
)
_BETWEEN_STEPS = 1 << 16  # bytes


class Tokens:
    """Gives (word, number, run): a brace or one of the `known` control words, or else text.

    Most of a file is other control words, which are passed over without leaving the pattern.
    """

    def __init__(self, source: Source, known: Collection[bytes], progress: Progress) -> None:
        self._source = source
        self._progress = progress
        self._at = source.data.index(b"{")
        word = rb"(?:%b)(?![a-zA-Z])" % _any_of([*known, b"bin"])
        ignored = rb"[\r\n]++|\\(?!%b|%b)[a-zA-Z]++(?:-?\d++)? ?" % (word, ESCAPE)
        self._token = re.compile(
            rb"(?>(?:%b){0,500})(?:([{}])|\\(%b)(-?\d{1,10})? ?|(%b)|\\([\r\n])"
            rb"|\\(\*)[\r\n ]*+(?!\\%b)|\\[^a-zA-Z]|\\?\Z|)" % (ignored, word, RUN, word)
        )

    def __iter__(self) -> Iterator[tuple[bytes, int | None, bytes]]:
        """A group that opens with `\\*` and an unknown word gives the word `*`."""
        data, match = self._source.data, self._token.match
        reported = 0
        while self._at < len(data) and (token := match(data, self._at)):
            self._at = token.end()
            if self._at > reported:
                self._progress.step(self._at, len(data))
                reported = self._at + _BETWEEN_STEPS
            brace, word, number, run, line_end, star = token.groups()
            if word == b"bin":
                self._at += max(int(number or 0), 0)
            elif word := brace or word or star or (line_end and b"par"):
                yield word, int(number) if number else None, b""
            elif run:
                yield b"", None, run

    def skip_group(self) -> memoryview:
        """Move to the brace that closes the group, and give what was passed."""
        data, start, depth = self._source.data, self._at, 1
        while self._at < len(data) and (found := _SKIPPED.match(data, self._at)):
            self._progress.check()
            if found[1]:
                depth += 1 if found[1] == b"{" else -1
            if not depth:
                self._at = found.end() - 1
                return memoryview(data)[start : self._at]
            self._at = found.end() + int(found[2] or 0)
        raise refusals.cut_short(self._source.name)

    def has_more_groups(self) -> bool:
        return self._source.data.find(b"}", self._at) >= 0


def _any_of(words: list[bytes]) -> bytes:
    """Grouped by their first letters, which makes a miss several times as quick."""
    firsts = sorted({word[:1] for word in words})
    return b"|".join(
        b"%b(?:%b)" % (first, b"|".join(word[1:] for word in words if word[:1] == first))
        for first in firsts
    )
