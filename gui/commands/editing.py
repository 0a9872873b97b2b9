"""The commands that change or search the text."""

from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from gui.commands.actions import Actions, Key
from gui.files.pasting import Paster
from gui.state import State
from gui.theme import Theme


class EditCommands(Actions):
    def __init__(self, window: QWidget, state: State, theme: Theme, paster: Paster) -> None:
        super().__init__(window, state, theme)
        self.undo = self.add(
            self.tr("&Undo"),
            lambda: state.history.undo() if state.history else None,
            Key.Undo,
            when=lambda: state.history and state.history.can_undo,
        )
        self.redo = self.add(
            self.tr("&Redo"),
            lambda: state.history.redo() if state.history else None,
            *(Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
            when=lambda: state.history and state.history.can_redo,
        )
        self.paste = self.add(
            self.tr("&Paste"),
            lambda: _in_focus("paste") if self._is_open() else paster.take_clipboard(),
            Key.Paste,
        )
        add = partial(self.add, when=self._is_open)
        self.cut = add(self.tr("Cu&t"), partial(_in_focus, "cut"), Key.Cut)
        self.copy = add(self.tr("&Copy"), partial(_in_focus, "copy"), Key.Copy)
        self.select_all = add(
            self.tr("Select &all"), partial(_in_focus, "selectAll"), Key.SelectAll
        )
        self.find = add(self.tr("&Find…"), None, Key.Find, icon="find")
        self.find_next = add(self.tr("Find &next"), None, Key.FindNext)
        self.find_previous = add(self.tr("Find pre&vious"), None, Key.FindPrevious)


def _in_focus(method: str) -> None:
    """Cut, copy, paste and select in whichever text has the keyboard."""
    getattr(QApplication.focusWidget(), method, lambda: None)()
