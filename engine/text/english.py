"""Snowball for English, asked only about the words whose stems are not known beforehand."""

import gzip
from collections.abc import Callable

from engine.resources import RESOURCES

TABLE = RESOURCES / "languages" / "en-stems.txt.gz"
# Every suffix that Snowball removes or changes ends in one of these.
CHANGEABLE = (*"seyil'", "ed", "ing", "er", "or", "ion", "ic", "ism", "nt")


def known_stems() -> dict[str, str]:
    """nltk's own answers for common words, as scripts/build_stems.py wrote them down."""
    words, stems = gzip.decompress(TABLE.read_bytes()).decode().splitlines()
    return dict(zip(words.split(), stems.split(), strict=True))


def from_table(stem: Callable[[str], str]) -> Callable[[str], str]:
    known = known_stems()
    return lambda word: known.get(word) or (stem(word) if word.endswith(CHANGEABLE) else word)
