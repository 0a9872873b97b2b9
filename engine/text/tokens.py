"""Find the words of a text with array operations, a stretch at a time."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.arrays import MIXER, Bools, Ints, factorise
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
GAP = re.compile(r"[\s。，](?!\d{3}\b)")
# The space in 84 000, but not those in a table's row of many numbers.
THOUSANDS = re.compile(
    r"(?:(?<=[^\w.,:]\d)|(?<=[^\w.,:]\d\d)|(?<=[^\w.,:]\d{3}))(?<!(?:\s\d{3}){4})"
    r"[ \xa0\u2009\u202f]\d{3}\b(?!(?:\s\d{3}){3})"
)
COMMON = 0x530  # the code points of Latin, Greek and Cyrillic
STRETCH = 50_000  # characters; short enough that no step holds up the window's thread
LONGEST_STRETCH = 100_000  # where there is no gap to end one at
MARGIN = "  "  # around a stretch, so that every character has neighbours
POWERS = np.full(LONGEST_STRETCH + 2 * len(MARGIN), MIXER).cumprod()


class Tokens(NamedTuple):
    """`forms` index `spellings`, and their `fingerprints`, which are the same in any text.

    A token that is `joined` follows a hyphen in a compound word.
    """

    starts: Ints
    forms: Ints
    joined: Bools
    spellings: list[str]
    fingerprints: Ints


def tokenise(text: str, progress: Progress) -> Tokens:
    """Runs of letters and whole numbers, and pairs of characters in scripts without spaces."""
    parts = [_words(stretch, position) for position, stretch in _stretches(text, progress)]
    starts, ends, joined, fingerprints = map(np.concatenate, zip(*parts, strict=True))
    forms, firsts = factorise(fingerprints)
    spans = zip(starts[firsts].tolist(), ends[firsts].tolist(), strict=True)
    spellings = [text[start:end] for start, end in spans]
    return Tokens(starts, forms, joined, spellings, fingerprints[firsts])


def _stretches(text: str, progress: Progress) -> Iterator[tuple[int, str]]:
    """At least one, each with its position."""
    position = 0
    while True:
        progress.step(position, len(text))
        gap = GAP.search(text, position + STRETCH, position + LONGEST_STRETCH)
        end = gap.end() if gap else position + LONGEST_STRETCH
        yield position, text[position:end]
        if end >= len(text):
            return
        position = end


def _words(stretch: str, position: int) -> tuple[Ints, Ints, Bools, Ints]:
    """Where each word starts and ends, whether it follows a hyphen, and its fingerprint."""
    text = MARGIN + stretch + MARGIN
    points = code_points(text)
    classes = _classes(points)
    inside = _inside_words(text, classes)
    edges = np.flatnonzero(inside[1:] != inside[:-1]) + 1
    starts: Ints = edges[::2]
    ends: Ints = edges[1::2]
    if (ideograph := classes == IDEOGRAPH).any():
        starts, ends = _with_pairs(ideograph, starts, ends)
    joined = (classes[starts - 1] == HYPHEN) & inside[starts - 2]
    shift = position - len(MARGIN)
    return starts + shift, ends + shift, joined, _fingerprints(points, starts, ends)


def code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def _fingerprints(points: Ints, starts: Ints, ends: Ints) -> Ints:
    """Karp and Rabin's 64-bit hashes, which tell words apart without a string for each.

    The last factor brings every word to the same powers, wherever it stands.
    """
    sums = (points * POWERS[: len(points)]).cumsum()
    return (sums[ends - 1] - sums[starts - 1]) * POWERS[-starts]


def _inside_words(text: str, classes: Ints) -> Bools:
    digit = classes == DIGIT
    inside: Bools = (classes == LETTER) | digit
    gaps = np.flatnonzero(digit[:-2] & (classes[1:-1] == OTHER) & digit[2:]) + 1
    inside[gaps] = [bool(THOUSANDS.match(text, gap)) for gap in gaps.tolist()]
    marks = np.flatnonzero((classes >= APOSTROPHE) & (classes <= PERCENT))
    before, here, after = classes[marks - 1], classes[marks], classes[marks + 1]
    inside[marks] = (
        ((here == APOSTROPHE) & (before == LETTER) & (after == LETTER))
        | ((here == DECIMAL) & (before == DIGIT) & (after == DIGIT))
        | ((here == PERCENT) & (before == DIGIT))
    )
    return inside


def _with_pairs(ideograph: Bools, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Add every two neighbouring ideographs, and any that stands alone."""
    pairs = np.flatnonzero(ideograph[1:-1] & (ideograph[2:] | ~ideograph[:-2])) + 1
    pair_ends = pairs + 1 + ideograph[pairs + 1]
    return np.sort(np.append(starts, pairs)), np.sort(np.append(ends, pair_ends))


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
