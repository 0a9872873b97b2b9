"""ROUGE-1, -2 and -L (Lin, 2004), as `rouge-score` gives them by default, but in any script."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import count

import numpy as np

from engine.arrays import Ints
from engine.measures.overlap import overlap_scores
from engine.progress import Progress
from engine.selection import Summary
from engine.text.characters import UNSPACED
from engine.text.terms import normal_form

STRETCH = re.compile(r".{1,20000}\S*", re.DOTALL)
STRIP = 8192  # words to one integer of bits, which bounds the memory of ROUGE-L


def rouge(summary: Summary, reference: str, progress: Progress | None = None) -> dict[str, float]:
    progress = progress or Progress()
    ids: defaultdict[str, int] = defaultdict(count().__next__)
    given = _words(map(summary.analysis.text_of, progress.over(summary.picks.tolist())), ids)
    wanted = _words(progress.over(STRETCH.findall(reference)), ids)
    pairs = [words[:-1] * len(ids) + words[1:] for words in (given, wanted)]
    in_order = longest_common_subsequence(given, wanted, progress)
    return {
        **overlap_scores("rouge_1", _shared(given, wanted), len(given), len(wanted)),
        **overlap_scores("rouge_2", _shared(*pairs), *map(len, pairs)),
        **overlap_scores("rouge_l", in_order, len(given), len(wanted)),
    }


class _Spacing(dict[int, str]):
    """For `str.translate`: spaces for whatever parts words, and around each ideograph."""

    def __missing__(self, point: int) -> str:
        character = chr(point)
        in_word = character.isdecimal() or unicodedata.category(character)[0] in "LM"
        spaced = f" {character} " if UNSPACED.match(character) else character
        self[point] = spaced if in_word else " "
        return self[point]


def _words(texts: Iterable[str], ids: defaultdict[str, int]) -> Ints:
    spacing = _Spacing({ord("\N{SOFT HYPHEN}"): ""})
    plain = (normal_form(unicodedata.normalize("NFC", text).translate(spacing)) for text in texts)
    return np.fromiter((ids[word] for text in plain for word in text.split()), np.int64)


def _shared(one: Ints, other: Ints) -> int:
    """How many values the two have in common, each as often as both have it."""
    (values, counts), (others, other_counts) = np.unique_counts(one), np.unique_counts(other)
    _, here, there = np.intersect1d(values, others, assume_unique=True, return_indices=True)
    return int(np.minimum(counts[here], other_counts[there]).sum())


def longest_common_subsequence(one: Ints, other: Ints, progress: Progress) -> int:
    """Its length, by the bit-vector algorithm of Crochemore and others, a strip at a time."""
    short, long = sorted((one[np.isin(one, other)], other[np.isin(other, one)]), key=len)
    words, carries, length = long.tolist(), [0] * len(long), 0
    for start in range(0, len(short), STRIP):
        strip = short[start : start + STRIP].tolist()
        places: defaultdict[int, int] = defaultdict(int)
        for place, word in enumerate(strip):
            places[word] |= 1 << place
        row = full = (1 << len(strip)) - 1
        for index, word in enumerate(words):
            if index % STRIP == 0:
                progress.step(start + len(strip) * index / len(words), len(short))
            matched = row & places[word]
            total = row + matched + carries[index]
            carries[index] = total >> len(strip)
            row = (total & full) | (row ^ matched)
        length += len(strip) - row.bit_count()
    return length
