"""What the training texts taught about English words and pairs, whatever the document."""

from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Ints
from engine.methods.auto.evidence import Evidence

COMMONNESS, APPEAL, CUE, HEADING_CUE = range(4)


class Known(NamedTuple):
    """A `Knowledge`'s facts by a text's own words and pairs: all 0 unless it `applies`."""

    applies: bool
    words: Floats
    pairs: Floats


@dataclass(frozen=True, eq=False)
class Knowledge:
    """Tables with a column for each word or pair and a last one, of zeros, for all the others.

    Their rows say in how many texts it is found (COMMONNESS), how much oftener than its count
    suggests a summary takes it (APPEAL), and how good the sentences are that hold it (CUE) or,
    for words, that stand under a heading with it (HEADING_CUE).
    """

    names: list[str]
    pair_keys: Ints
    words: Floats
    pairs: Floats

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {name: column for column, name in enumerate(self.names)}

    def about(self, evidence: Evidence) -> Known:
        return self.at(*self.columns(evidence)) if evidence.english else nothing_known(evidence)

    def columns(self, evidence: Evidence) -> tuple[Ints, Ints]:
        """The columns for a text's words, and for its pairs."""
        names, unknown = evidence.words.names, len(self.names)
        words = np.fromiter(map(self._columns.get, names, repeat(unknown)), np.int64, len(names))
        keys = pair_keys(words[evidence.pairs.left], words[evidence.pairs.right])
        pairs = np.searchsorted(self.pair_keys, keys)
        pairs[self.pair_keys.take(pairs, mode="clip") != keys] = len(self.pair_keys)
        return words, pairs

    def at(self, words: Ints, pairs: Ints) -> Known:
        return Known(True, self.words.take(words, axis=1), self.pairs.take(pairs, axis=1))


def pair_keys(left: Ints, right: Ints) -> Ints:
    return (left << 16 | right).astype(np.uint32)


def nothing_known(evidence: Evidence) -> Known:
    words, pairs = evidence.words.size, evidence.pairs.size
    return Known(False, np.zeros((4, words), np.float32), np.zeros((3, pairs), np.float32))
