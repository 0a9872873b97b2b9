"""Formatted text, as it is before a writer spells it in its own format."""

import re
from enum import StrEnum
from typing import NamedTuple
from unicodedata import bidirectional

DEEPEST_HEADING = 6

# No XML may hold these, and on a terminal they are commands.
_UNPRINTABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Role(StrEnum):
    BODY = "body"
    HEADING = "heading"
    BULLET = "bullet"
    ASIDE = "aside"
    CODE = "code"


class Look(StrEnum):
    PLAIN = "plain"
    MARKED = "marked"
    QUIET = "quiet"


class Run(NamedTuple):
    text: str
    look: Look = Look.PLAIN


class Paragraph(NamedTuple):
    """`level` is a heading's, from 1 to `DEEPEST_HEADING`."""

    role: Role
    runs: tuple[Run, ...]
    level: int = 0

    @classmethod
    def of(cls, role: Role, *runs: Run, level: int = 0) -> "Paragraph":
        printable = (Run(_UNPRINTABLE.sub(" ", text), look) for text, look in runs if text)
        return cls(role, tuple(printable), min(level, DEEPEST_HEADING))

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def right_to_left(self) -> bool:
        """As in Unicode's algorithm, the first letter decides."""
        directions = (bidirectional(letter) for letter in self.text if letter.isalpha())
        return next(directions, "L") in ("R", "AL")
