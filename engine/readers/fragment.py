"""Formatted text that comes with a plain twin, as on the clipboard and in an email."""

from engine.document import Document
from engine.progress import Progress
from engine.readers.plain import from_text


def from_fragment(text: str, html: str | None, progress: Progress) -> Document:
    return from_text(text, progress)
