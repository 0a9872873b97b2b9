"""What a writer is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from engine.messages import Message

if TYPE_CHECKING:
    from engine.selection import Summary


class Layout(StrEnum):
    PARAGRAPHS = "paragraphs"
    BULLETS = "bullets"


@dataclass(frozen=True)
class Export:
    """`measures` are values by id. `decimal_comma` is for places that write a half as 0,5.

    Only a highlighted copy needs the `original`: the bytes of the summary's `document`-th file.
    """

    summary: Summary
    method: str
    measures: Mapping[str, float] = field(default_factory=dict)
    layout: Layout = Layout.PARAGRAPHS
    translate: Callable[[Message], str] = str
    decimal_comma: bool = False
    document: int = 0
    original: bytes = field(default=b"", repr=False)
    password: str | None = field(default=None, repr=False)

    def localized(self, number: str) -> str:
        return number.replace(".", ",") if self.decimal_comma else number


class Written(NamedTuple):
    """`notes` are the writer's own remarks, such as highlights that it could not place."""

    data: bytes
    notes: tuple[Message, ...] = ()

    @classmethod
    def from_text(cls, text: str) -> Written:
        """As UTF-8, which has no place for half a surrogate pair or a file name's stray bytes."""
        return cls(text.encode(errors="replace"))
