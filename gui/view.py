"""The reader's choices that change what is shown, and never the summary."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from engine.writers import Layout

ZOOMS = (70, 80, 90, 100, 110, 125, 150, 175, 200, 250)


class Mode(StrEnum):
    HIGHLIGHT = "highlight"
    FADE = "fade"
    PAGES = "pages"


class Tab(IntEnum):
    SUMMARY, SCORES, MISSING, QUALITY, COMPARE = range(5)


@dataclass(frozen=True)
class View:
    """While `picking`, a click in the text picks a sentence to judge the summary by."""

    mode: Mode = Mode.HIGHLIGHT
    zoom: int = 100
    outline: bool = True
    bullets: bool = False
    why: bool = False
    panel: Tab = Tab.SUMMARY
    picking: bool = False

    @property
    def layout(self) -> Layout:
        return Layout.BULLETS if self.bullets else Layout.PARAGRAPHS

    def zoomed(self, steps: int) -> int:
        here = min(range(len(ZOOMS)), key=lambda index: abs(ZOOMS[index] - self.zoom))
        return ZOOMS[max(0, min(here + steps, len(ZOOMS) - 1))]


class Notice(NamedTuple):
    """Something to tell the reader above the text, perhaps with a button that acts on it."""

    headline: str
    advice: str = ""
    problem: bool = False
    button: str = ""
    act: Callable[[], object] | None = None
