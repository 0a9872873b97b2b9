"""Snowball for English, asked only about the words whose stems are not known beforehand."""

import gzip
from collections.abc import Callable

from engine.resources import RESOURCES

TABLE = RESOURCES / "languages" / "en-stems.txt.gz"
# Every suffix that Snowball removes or changes ends in one of these.
CHANGEABLE = (*"seyil'", "ed", "ing", "er", "or", "ion", "ic", "ism", "nt")


def from_table(stem: Callable[[str], str]) -> Callable[[str], str]:
    """The table is nltk's own answers for common words, made by scripts/build_stems.py."""
    words, stems = gzip.decompress(TABLE.read_bytes()).decode().splitlines()
    known = dict(zip(words.split(), stems.split(), strict=True))
    return lambda word: known.get(word) or (stem(word) if word.endswith(CHANGEABLE) else word)
