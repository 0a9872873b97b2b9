"""The words of many sentences as integer arrays, and the vocabulary that they index."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Ints, bounds_of, ranges
from engine.text.tokens import Tokens

STOP = -1


@dataclass(frozen=True, eq=False)
class Runs:
    """One run of values per sentence, laid end to end in `values` and cut at `bounds`."""

    values: Ints
    bounds: Ints

    @classmethod
    def grouped(cls, values: Ints, rows: Ints, row_count: int) -> Runs:
        """From values that are already in the order of their rows."""
        return cls(values, bounds_of(np.bincount(rows, minlength=row_count)))

    @classmethod
    def joined(cls, parts: Sequence[Runs]) -> Runs:
        sizes = np.concatenate([part.sizes for part in parts])
        return cls(np.concatenate([part.values for part in parts]), bounds_of(sizes))

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __getitem__(self, row: int) -> Ints:
        return self.values[self.bounds[row] : self.bounds[row + 1]]

    @cached_property
    def sizes(self) -> Ints:
        return self.bounds[1:] - self.bounds[:-1]

    @cached_property
    def rows(self) -> Ints:
        """The sentence of each value."""
        return np.repeat(np.arange(len(self)), self.sizes)

    def take(self, rows: Ints) -> Runs:
        sizes = self.sizes[rows]
        return Runs(self.values[ranges(self.bounds[rows], sizes)], bounds_of(sizes))


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Each spelling as written, its normal form, and its index in `terms` or STOP.

    The spellings of one normal form have the same id in `word_of`. A spelling that occurs in
    documents of two languages is listed once for each.
    """

    spellings: list[str]
    normal_forms: list[str]
    word_of: Ints
    term_of: Ints
    terms: list[str]

    @cached_property
    def term_ids(self) -> dict[str, int]:
        return {term: index for index, term in enumerate(self.terms)}


def sentence_words(tokens: Tokens, ids: Ints, spans: Runs) -> tuple[Runs, Ints]:
    """Each sentence's spellings as their `ids`, and its length, where a compound counts once."""
    first, last = np.searchsorted(tokens.starts, spans.values).T
    bounds = bounds_of(last - first)[spans.bounds]
    in_order = ranges(first, last - first)
    lengths = np.diff(bounds_of((~tokens.joined[in_order]).view(np.uint8))[bounds])
    return Runs(ids[tokens.forms[in_order]], bounds), lengths
