"""Everything that the reader chooses about a summary, grouped by the stage that it reruns."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple


class Unit(StrEnum):
    PERCENT_OF_WORDS = "percent-words"
    PERCENT_OF_SENTENCES = "percent-sentences"
    SENTENCES = "sentences"
    WORDS = "words"

    @property
    def is_percentage(self) -> bool:
        return self in (Unit.PERCENT_OF_WORDS, Unit.PERCENT_OF_SENTENCES)


class Length(NamedTuple):
    amount: float = 20
    unit: Unit = Unit.PERCENT_OF_WORDS


class Scope(NamedTuple):
    """A stretch of one document; only the sentences that it touches are summarized."""

    document: int
    start: int
    end: int


class Reading(NamedTuple):
    """How documents are analysed. With no `language`, each document's own is detected."""

    language: str | None = None
    synonyms: bool = False
    include_set_aside: bool = False


@dataclass(frozen=True)
class Settings:
    reading: Reading = Reading()
    method: str = "auto"
    focus: str = ""
    scope: Scope | None = None
    length: Length = Length()

    def overridden(self, other: "Settings", names: frozenset[str]) -> "Settings":
        """With the other's value for each name, which is a field here or in `Reading`."""
        reading = {name: getattr(other.reading, name) for name in names & {*Reading._fields}}
        rest = {name: getattr(other, name) for name in names - {*reading}}
        return replace(self, reading=self.reading._replace(**reading), **rest)


class Standards(NamedTuple):
    """A summary written by a person, a list of keywords, and sentences that the reader picked."""

    reference: str = ""
    keywords: tuple[str, ...] = ()
    own_picks: frozenset[int] = frozenset()
