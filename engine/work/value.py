"""Everything that the reader would be sorry to lose."""

from dataclasses import dataclass, field, replace

from engine.document import Document
from engine.settings import Settings

SIGNATURE = "skimlight"
VERSION = 1


@dataclass(frozen=True)
class Work:
    """`reference` is a summary written by a person, and `current` the document on show.

    `own_picks` has, for each document, a position in each sentence picked for evaluation.
    Unless the documents are summarized `together`, only the current one is, and a scope is in it.
    """

    documents: tuple[Document, ...]
    settings: Settings = field(default_factory=Settings)
    reference: str = ""
    keywords: tuple[str, ...] = ()
    own_picks: tuple[tuple[int, ...], ...] = ()
    current: int = 0
    together: bool = True

    def summarized(self) -> "Work":
        """Without the documents that the summary does not draw on."""
        if self.together:
            return self
        only = slice(self.current, self.current + 1)
        return replace(
            self, documents=self.documents[only], own_picks=self.own_picks[only], current=0
        )
