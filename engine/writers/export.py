"""What a writer is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from engine.messages import Message

if TYPE_CHECKING:
    from engine.selection import Summary


@dataclass(frozen=True)
class Export:
    summary: Summary
    method: str
    translate: Callable[[Message], str] = str


class Written(NamedTuple):
    data: bytes
    notes: tuple[Message, ...] = ()
