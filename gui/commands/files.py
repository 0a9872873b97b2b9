"""The commands that open, save and close."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from gui.commands.actions import Actions, Key
from gui.files.traffic import Traffic
from gui.state import State
from gui.theme import Theme


class FileCommands(Actions):
    def __init__(self, window: QWidget, state: State, theme: Theme, traffic: Traffic) -> None:
        super().__init__(window, state, theme)
        add, opener, saver = self.add, traffic.opener, traffic.saver
        self.new = add(self.tr("&New"), opener.new, Key.New)
        self.open = add(self.tr("&Open…"), opener.choose, Key.Open, icon="open")
        self.add_documents = add(
            self.tr("&Add documents…"), partial(opener.choose, add=True), "Ctrl+Shift+O"
        )
        self.paste_new = add(
            self.tr("New from the clip&board"),
            traffic.paster.take_clipboard,
            "Ctrl+Shift+V",
            icon="paste",
            short=self.tr("Paste"),
        )
        self.folder = add(self.tr("Summarize a &folder…"), opener.choose_folder)
        add_if_open = partial(add, when=self._is_open)
        self.save = add_if_open(self.tr("&Save work"), saver.save, Key.Save)
        self.save_as = add_if_open(self.tr("Save &work as…"), saver.save_as, "Ctrl+Shift+S")
        self.close = add_if_open(
            self.tr("&Close document"), lambda: opener.close(state.current), "Ctrl+W"
        )
        self.quit = add(self.tr("&Quit"), window.close, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
