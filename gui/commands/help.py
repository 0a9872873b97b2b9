"""The commands of the Help menu."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from gui.commands.actions import Actions
from gui.state import State
from gui.theme import Theme


class HelpCommands(Actions):
    def __init__(self, window: QWidget, state: State, theme: Theme) -> None:
        super().__init__(window, state, theme)
        self.guide = self.add(self.tr("&How to use Skimlight"), self._show_help, "F1")
        self.about = self.add(self.tr("&About Skimlight"), self._show_about)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def _show_help(self) -> None:
        from gui.help import Help

        Help(self._window)

    def _show_about(self) -> None:
        from gui.help import About

        About(self._window)
