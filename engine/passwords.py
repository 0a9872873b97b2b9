"""Trying a locked file again until it opens, or nobody has another password."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from engine.messages import PasswordError

Unlocked = TypeVar("Unlocked")
Ask = Callable[[PasswordError], str]


@dataclass
class Passwords:
    """The latest is tried first on the next file. `ask` gives another, or nothing to give up."""

    latest: str | None = field(repr=False)
    ask: Ask | None

    def unlock(self, attempt: Callable[[str | None], Unlocked]) -> Unlocked:
        while True:
            try:
                return attempt(self.latest)
            except PasswordError as error:
                self.latest = self.ask(error) if self.ask else None
                if not self.latest:
                    raise
