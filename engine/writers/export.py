"""What a writer is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.messages import Message

if TYPE_CHECKING:
    from engine.selection import Summary


class Layout(StrEnum):
    PARAGRAPHS = "paragraphs"
    BULLETS = "bullets"


@dataclass(frozen=True)
class Export:
    """`decimal_comma` is for spreadsheets in places that write a half as 0,5.

    Only a highlighted copy needs the `original`: the bytes of the summary's `document`-th file.
    """

    summary: Summary
    method: str
    measures: tuple[Any, ...] = ()
    layout: Layout = Layout.PARAGRAPHS
    translate: Callable[[Message], str] = str
    decimal_comma: bool = False
    document: int = 0
    original: bytes = field(default=b"", repr=False)
    password: str | None = field(default=None, repr=False)


class Written(NamedTuple):
    """`notes` are the writer's own remarks, such as highlights that it could not place."""

    data: bytes
    notes: tuple[Message, ...] = ()

    @classmethod
    def from_text(cls, text: str) -> Written:
        """As UTF-8, which has no place for half a surrogate pair or a file name's stray bytes."""
        return cls(text.encode(errors="replace"))
