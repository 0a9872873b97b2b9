"""Everything that the reader would be sorry to lose."""

from dataclasses import dataclass, field

from engine.document import Document
from engine.settings import Settings

SIGNATURE = "skimlight"
VERSION = 1


@dataclass(frozen=True)
class Work:
    """`reference` is a summary written by a person, and `current` the document on show.

    `own_picks` has, for each document, a position in each sentence picked for evaluation.
    """

    documents: tuple[Document, ...]
    settings: Settings = field(default_factory=Settings)
    reference: str = ""
    keywords: tuple[str, ...] = ()
    own_picks: tuple[tuple[int, ...], ...] = ()
    current: int = 0
