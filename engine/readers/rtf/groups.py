"""The formatting in force inside a pair of braces, and the control words that change it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from engine.readers.story import Story
from engine.readers.styles import PLAIN, Style


class Place(Enum):
    """What the text of a group is."""

    TEXT = auto()
    NOTE = auto()
    MARGIN = auto()
    BOX = auto()
    LABEL = auto()
    FONTS = auto()
    STYLES = auto()


PLACES = {
    b"footnote": Place.NOTE,
    **{b"header" + side: Place.MARGIN for side in (b"", b"l", b"r", b"f")},
    **{b"footer" + side: Place.MARGIN for side in (b"", b"l", b"r", b"f")},
    **dict.fromkeys((b"shptxt", b"dptxbxtext"), Place.BOX),
    **dict.fromkeys((b"listtext", b"pntext"), Place.LABEL),
    b"fonttbl": Place.FONTS,
    b"stylesheet": Place.STYLES,
}


@dataclass(slots=True)
class Group:
    """`font` is None for the document's own, and `stand_ins` is the number that `\\uc` gives."""

    story: Story
    place: Place = Place.TEXT
    style: Style = PLAIN
    font: int | None = None
    stand_ins: int = 1

    def inner(self) -> "Group":
        return Group(self.story, self.place, self.style, self.font, self.stand_ins)


CHANGES: dict[bytes, Callable[[Style, int], Style]] = {
    b"b": lambda style, on: style._replace(bold=bool(on)),
    b"v": lambda style, on: style._replace(hidden=bool(on)),
    b"deleted": lambda style, on: style._replace(deleted=bool(on)),
    b"mvf": lambda style, on: style._replace(deleted=bool(on)),
    b"super": lambda style, on: style._replace(raised=bool(on)),
    b"sub": lambda style, _: style._replace(raised=False),
    b"nosupersub": lambda style, _: style._replace(raised=False),
    b"plain": lambda style, _: style._replace(
        bold=False, hidden=False, deleted=False, raised=False
    ),
    b"pard": lambda old, _: Style(
        bold=old.bold, hidden=old.hidden, deleted=old.deleted, raised=old.raised
    ),
    b"outlinelevel": Style.outlined,
    b"ls": lambda style, number: style._replace(list_id=str(number)),
    b"ilvl": lambda style, depth: style._replace(list_depth=depth),
    b"intbl": lambda style, _: style._replace(table_depth=max(style.table_depth, 1)),
    b"itap": lambda style, depth: style._replace(table_depth=depth),
    b"dropcapt": lambda style, kind: style._replace(drop_cap=bool(kind)),
    # The same text twice: first for programs that lack Unicode, then for the rest.
    b"upr": lambda style, _: style._replace(deleted=True),
    b"ud": lambda style, _: style._replace(deleted=False),
}


@lru_cache(maxsize=1024)
def changed(style: Style, word: bytes, number: int) -> Style:
    return CHANGES[word](style, number)


@lru_cache(maxsize=1024)
def in_named_style(style: Style, name: str) -> Style:
    return style.named(name)
