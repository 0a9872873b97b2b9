"""What the engine says to people, kept as templates and arguments so that it can be translated."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, init=False)
class Message:
    """An English template with named arguments: `Message("{name} is empty.", name="a.txt")`.

    The template must be a string literal, since translations are collected from the source.
    """

    template: str
    arguments: tuple[tuple[str, object], ...]

    def __init__(self, template: str, /, **arguments: str | float | Message) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "arguments", tuple(arguments.items()))

    def render(self, translate: Callable[[str], str]) -> str:
        arguments = {
            name: value.render(translate) if isinstance(value, Message) else value
            for name, value in self.arguments
        }
        return translate(self.template).format(**arguments)

    def __str__(self) -> str:
        return self.render(str)


class SkimlightError(Exception):
    """An expected failure: what happened, and what the reader can do about it."""

    def __init__(self, headline: Message, advice: Message) -> None:
        super().__init__(headline, advice)
        self.headline = headline
        self.advice = advice

    def __str__(self) -> str:
        return f"{self.headline} {self.advice}"


class PasswordError(SkimlightError):
    """The file is locked, and will open if it is read again with the right password."""
