"""Find the words of a text with array operations, a stretch at a time."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np

from engine.arrays import Bools, Ints
from engine.progress import Progress
from engine.text.characters import UNSPACED

OTHER, LETTER, DIGIT, IDEOGRAPH, APOSTROPHE, DECIMAL, PERCENT, HYPHEN = range(8)
PUNCTUATION = {
    **dict.fromkeys("'’", APOSTROPHE),
    **dict.fromkeys(".,:", DECIMAL),
    **dict.fromkeys("-‐‑", HYPHEN),
    "%": PERCENT,
    "\u00ad": LETTER,
}
GAP = re.compile(r"[\s。，]")
COMMON = 0x530  # the code points of Latin, Greek and Cyrillic
STRETCH = 50_000  # characters; short enough that no step holds up the window's thread


class Tokens(NamedTuple):
    """`forms` index `spellings`. A token that is `joined` follows a hyphen in a compound word."""

    starts: Ints
    forms: Ints
    joined: Bools
    spellings: list[str]


def tokenise(text: str, progress: Progress) -> Tokens:
    """Runs of letters and whole numbers, and pairs of characters in scripts without spaces."""
    ids: defaultdict[str, int] = defaultdict(count().__next__)
    parts = []
    position = 0
    while True:
        progress.step(position, len(text))
        gap = GAP.search(text, position + STRETCH)
        stretch = text[position : gap.end() if gap else None]
        starts, words, joined = _words(stretch)
        forms = np.fromiter(map(ids.__getitem__, words), np.int32, len(words))
        parts.append((starts + position, forms, joined))
        position += len(stretch)
        if position == len(text):
            starts, forms, joined = (np.concatenate(part) for part in zip(*parts, strict=True))
            return Tokens(starts, forms, joined, list(ids))


def _words(text: str) -> tuple[Ints, list[str], Bools]:
    """Where each word starts, the words, and which follow a hyphen."""
    text = f"  {text}  "  # so that every character has neighbours
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    classes = _classes(points)
    inside = _inside_words(classes)
    starts: Ints = np.flatnonzero(inside[1:] > inside[:-1]) + 1
    # Blanking the rest and splitting is several times faster than a slice for each word.
    blanked = (points - ord(" ")) * inside + ord(" ")
    words = blanked.tobytes().decode("utf-32-le").split()
    if (classes == IDEOGRAPH).any():
        starts, words = _with_pairs(text, classes == IDEOGRAPH, starts, words)
    return starts - 2, words, (classes[starts - 1] == HYPHEN) & inside[starts - 2]


def _inside_words(classes: Ints) -> Bools:
    inside: Bools = (classes == LETTER) | (classes == DIGIT)
    marks = np.flatnonzero((classes >= APOSTROPHE) & (classes <= PERCENT))
    before, here, after = classes[marks - 1], classes[marks], classes[marks + 1]
    inside[marks] = (
        ((here == APOSTROPHE) & (before == LETTER) & (after == LETTER))
        | ((here == DECIMAL) & (before == DIGIT) & (after == DIGIT))
        | ((here == PERCENT) & (before == DIGIT))
    )
    return inside


def _with_pairs(
    text: str, ideograph: Bools, starts: Ints, words: list[str]
) -> tuple[Ints, list[str]]:
    """Add every two neighbouring ideographs, and any that stands alone."""
    pairs = np.flatnonzero(ideograph[1:-1] & (ideograph[2:] | ~ideograph[:-2])) + 1
    ends = pairs + 1 + ideograph[pairs + 1]
    words = words + [text[a:b] for a, b in zip(pairs.tolist(), ends.tolist(), strict=True)]
    starts = np.concatenate((starts, pairs))
    order = np.argsort(starts, kind="stable")
    return starts[order], [words[index] for index in order.tolist()]


def _classes(points: Ints) -> Ints:
    classes = _common_classes().take(points, mode="clip")
    rare = np.flatnonzero(points >= COMMON)
    distinct, which = np.unique(points[rare], return_inverse=True)
    classes[rare] = np.array([_class_of(point) for point in distinct.tolist()], np.uint8)[which]
    return classes


@cache
def _common_classes() -> Ints:
    return np.array([_class_of(point) for point in range(COMMON)], np.uint8)


@cache
def _class_of(point: int) -> int:
    character = chr(point)
    if character in PUNCTUATION:
        return PUNCTUATION[character]
    category = unicodedata.category(character)
    if category == "Nd":
        return DIGIT
    if category[0] not in "LM" or "\ufe00" <= character <= "\ufe0f":  # emoji variation selectors
        return OTHER
    return IDEOGRAPH if UNSPACED.match(character) else LETTER
