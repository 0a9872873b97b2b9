"""The summary as plain text."""

from collections.abc import Callable, Iterable
from itertools import groupby

from engine.progress import Progress
from engine.writers.contents import summary_paragraphs
from engine.writers.export import Export, Written
from engine.writers.paragraphs import Paragraph, Role


def write(export: Export, progress: Progress) -> Written:
    """A lone source is not named, so that a pipe or a paste gets the author's words alone."""
    return lines(summary_paragraphs(export, progress, name_lone_source=False), _line)


def lines(paragraphs: Iterable[Paragraph], spell: Callable[[Paragraph], str]) -> Written:
    """One line a paragraph, with an empty line after each, except within a list."""
    groups = [
        ("\n" if role is Role.BULLET else "\n\n").join([spell(paragraph) for paragraph in group])
        for role, group in groupby(paragraphs, lambda paragraph: paragraph.role)
    ]
    return Written.from_text("\n".join(f"{group}\n" for group in groups))


def _line(paragraph: Paragraph) -> str:
    return f"• {paragraph.text}" if paragraph.role is Role.BULLET else paragraph.text
