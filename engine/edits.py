"""Where an edit falls in a text, and where it moves everything else."""

from __future__ import annotations

from os.path import commonprefix
from typing import NamedTuple


class Edit(NamedTuple):
    """At `position`, `removed` characters gave way to `added` others."""

    position: int
    removed: int
    added: int

    @classmethod
    def between(cls, old: str, new: str) -> Edit:
        """The smallest single edit that turns one text into another."""
        same_start = len(commonprefix((old, new)))
        old, new = old[same_start:], new[same_start:]
        same_end = len(commonprefix((old[::-1], new[::-1])))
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
