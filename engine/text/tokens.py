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

OTHER, LETTER, DIGIT, IDEOGRAPH, APOSTROPHE, DECIMAL, PERCENT, HYPHEN = range(8)
PUNCTUATION = {
    **dict.fromkeys("'’", APOSTROPHE),
    **dict.fromkeys(".,:", DECIMAL),
    **dict.fromkeys("-‐‑", HYPHEN),
    "%": PERCENT,
    "\u00ad": LETTER,
}
UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
SPACE = re.compile(r"\s")
STRETCH = 200_000  # characters; short enough that no step holds up the window's thread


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
        space = SPACE.search(text, position + STRETCH)
        stretch = text[position : space.end() if space else None]
        starts, ends, joined = _boundaries(stretch)
        words = [stretch[a:b] for a, b in zip(starts.tolist(), ends.tolist(), strict=True)]
        forms = np.fromiter(map(ids.__getitem__, words), np.int32, len(words))
        parts.append((starts + position, forms, joined))
        position += len(stretch)
        if position == len(text):
            starts, forms, joined = (np.concatenate(part) for part in zip(*parts, strict=True))
            return Tokens(starts, forms, joined, list(ids))


def _boundaries(text: str) -> tuple[Ints, Ints, Bools]:
    classes = _classes(f"  {text}  ")
    before, here, after = classes[1:-3], classes[2:-2], classes[3:-1]
    inside = np.zeros(len(text) + 2, bool)
    inside[1:-1] = (
        (here == LETTER)
        | (here == DIGIT)
        | ((here == APOSTROPHE) & (before == LETTER) & (after == LETTER))
        | ((here == DECIMAL) & (before == DIGIT) & (after == DIGIT))
        | ((here == PERCENT) & (before == DIGIT))
    )
    edges = np.flatnonzero(inside[1:] != inside[:-1])
    starts, ends = edges[::2], edges[1::2]
    ideograph = here == IDEOGRAPH
    if ideograph.any():
        pairs = np.flatnonzero(ideograph & ((after == IDEOGRAPH) | (before != IDEOGRAPH)))
        starts = np.concatenate((starts, pairs))
        ends = np.concatenate((ends, pairs + 1 + (after[pairs] == IDEOGRAPH)))
        order = np.argsort(starts)
        starts, ends = starts[order], ends[order]
    joined = (before[starts] == HYPHEN) & inside[np.maximum(starts - 1, 0)]
    return starts, ends, joined


def _classes(text: str) -> Ints:
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    present = np.flatnonzero(np.bincount(points))
    table = np.zeros(present[-1] + 1, np.uint8)
    table[present] = [_class_of(chr(point)) for point in present.tolist()]
    return table.take(points)


@cache
def _class_of(character: str) -> int:
    if character in PUNCTUATION:
        return PUNCTUATION[character]
    category = unicodedata.category(character)
    if category == "Nd":
        return DIGIT
    if category[0] not in "LM" or "\ufe00" <= character <= "\ufe0f":  # emoji variation selectors
        return OTHER
    return IDEOGRAPH if UNSPACED.match(character) else LETTER
