"""Where an edit falls in a text, and where it moves everything else."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from engine.document import Block, Kind

MINOR_HEADING = 3


class Edit(NamedTuple):
    """At `position`, `removed` characters gave way to `added` others."""

    position: int
    removed: int
    added: int

    @classmethod
    def between(cls, old: str, new: str) -> Edit:
        """The smallest single edit that turns one text into another."""
        same_start = shared_start(old, new)
        old, new = old[same_start:], new[same_start:]
        same_end = shared_start(old[::-1], new[::-1])
        return cls(same_start, len(old) - same_end, len(new) - same_end)

    @property
    def undone(self) -> Edit:
        return Edit(self.position, self.added, self.removed)

    def deletes(self, position: int) -> bool:
        return self.position <= position < self.position + self.removed

    def shifted(self, position: int) -> int:
        """Where a character is afterwards; for a deleted one, where it was cut out."""
        if position < self.position + self.removed:
            return min(position, self.position)
        return position + self.added - self.removed


def shared_start(old: Sequence[object], new: Sequence[object]) -> int:
    """How many items two sequences open with in common."""
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def with_edges(blocks: Sequence[Block], text: str, midway: bool = False) -> list[Block]:
    """Reading trims a text's ends, but in the midst of other text their spaces and breaks count.

    What was a title is no more than a heading `midway` through a document.
    """
    blocks = list(blocks) or [Block("")]
    if midway and blocks[0].kind is Kind.TITLE:
        blocks[0] = blocks[0]._replace(kind=Kind.HEADING, level=MINOR_HEADING)
    before, after = text[: len(text) - len(text.lstrip())], text[len(text.rstrip()) :]
    if not text.strip():
        after = ""
    if before and "\n" not in before:
        blocks[0] = blocks[0]._replace(text=" " + blocks[0].text)
    if after and "\n" not in after:
        blocks[-1] = blocks[-1]._replace(text=blocks[-1].text + " ")
    return [Block("")] * ("\n" in before) + blocks + [Block("")] * ("\n" in after)
