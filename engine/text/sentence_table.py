"""A text's sentences as columns of arrays, since a book has too many for an object each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from engine.arrays import Ints
from engine.document import Kind, Span
from engine.text.words import Runs


class Sentence(NamedTuple):
    """A piece of text: one span, or several where a page header or footnote interrupts it.

    `paragraph` is the index of the block that opens its paragraph.
    """

    spans: tuple[Span, ...]
    kind: Kind
    paragraph: int


@dataclass(frozen=True, eq=False)
class Sentences(Sequence[Sentence]):
    """The values of `spans` have two columns, start and end. Compare `kinds == Kind.TITLE`."""

    spans: Runs
    kinds: Any
    paragraphs: Ints

    @classmethod
    def joined(cls, parts: Sequence[Sentences]) -> Sentences:
        return cls(
            Runs.joined([part.spans for part in parts]),
            np.concatenate([part.kinds for part in parts]),
            np.concatenate([part.paragraphs for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.kinds)

    def __getitem__(self, index: int) -> Sentence:  # type: ignore[override]  # no slices
        spans = self.spans[range(len(self))[index]].tolist()
        return Sentence(tuple(map(tuple, spans)), self.kinds[index], self.paragraphs.item(index))

    def in_order(self) -> Sentences:
        """Sorted by their starts."""
        order = np.argsort(self.spans.values[self.spans.bounds[:-1], 0])
        return Sentences(self.spans.take(order), self.kinds[order], self.paragraphs[order])
