"""The commands that change what is shown, and go from place to place."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from gui.commands.actions import Actions, Key
from gui.state import State
from gui.theme import Theme
from gui.view import Mode, Tab, View


class ViewCommands(Actions):
    def __init__(self, window: QWidget, state: State, theme: Theme) -> None:
        super().__init__(window, state, theme)
        add, choice = self.add, self._choice
        self.modes = {
            Mode.HIGHLIGHT: choice(self.tr("&Highlight"), "Ctrl+1", mode=Mode.HIGHLIGHT),
            Mode.FADE: choice(self.tr("&Fade the rest"), "Ctrl+2", mode=Mode.FADE),
            Mode.PAGES: choice(self.tr("&Pages"), "Ctrl+3", mode=Mode.PAGES, when=self._is_pdf),
        }
        self.layouts = (
            choice(self.tr("Paragraphs"), bullets=False),
            choice(self.tr("Bullets"), bullets=True),
        )
        self.panels = [choice(self._name(tab), f"Alt+{tab + 1}", panel=tab) for tab in Tab]
        self.outline = self.view_switch(self.tr("&Outline"), "outline", "F9", icon="outline")
        self.why = self.view_switch(
            self.tr("&Why this sentence?"), "why", "Ctrl+I", icon=("right", "down")
        )
        go = partial(add, when=self._is_summarized)
        forwards, back = (partial(state.sentences.go_to_pick, way) for way in (True, False))
        self.next_highlight = go(self.tr("&Next highlight"), forwards, "F8", icon="down")
        self.previous_highlight = go(self.tr("P&revious highlight"), back, "Shift+F8", icon="up")
        self.next_part = add(self.tr("Next part of the win&dow"), None, "F6", when=self._is_open)
        self.zoom_in = add(self.tr("Zoom &in"), partial(self._zoom, 1), Key.ZoomIn, "Ctrl+=")
        self.zoom_out = add(self.tr("Zoom o&ut"), partial(self._zoom, -1), Key.ZoomOut)
        self.zoom_reset = add(
            self.tr("Norma&l size"), partial(state.change_view, zoom=View().zoom), "Ctrl+0"
        )

    def _choice(
        self, text: str, *keys: str, when: Callable[[], object] | None = None, **view: Any
    ) -> QAction:
        """One of several values that a part of the view can have."""
        state, ((name, value),) = self._state, view.items()
        choose = partial(state.change_view, **view)
        return self.add(
            text, choose, *keys, when=when, checked=lambda: getattr(state.view, name) == value
        )

    def _name(self, tab: Tab) -> str:
        return (
            self.tr("Summary"),
            self.tr("Scores"),
            self.tr("Missing"),
            self.tr("Quality"),
            self.tr("Compare"),
        )[tab]

    def _is_pdf(self) -> bool:
        return self._state.document.format == "pdf"

    def _zoom(self, steps: int) -> None:
        self._state.change_view(zoom=self._state.view.zoomed(steps))
