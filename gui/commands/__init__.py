"""Everything that the reader can ask for, as actions that know when they apply."""

from PySide6.QtWidgets import QWidget

from gui.commands.editing import EditCommands
from gui.commands.exports import ExportCommands
from gui.commands.files import FileCommands
from gui.commands.help import HelpCommands
from gui.commands.steering import SummaryCommands
from gui.commands.viewing import ViewCommands
from gui.files.traffic import Traffic
from gui.state import State
from gui.theme import Theme


class Commands:
    def __init__(self, window: QWidget, state: State, theme: Theme, traffic: Traffic) -> None:
        self.file = FileCommands(window, state, theme, traffic)
        self.export = ExportCommands(window, state, theme, traffic.exporter)
        self.edit = EditCommands(window, state, theme, traffic.paster)
        self.summary = SummaryCommands(window, state, theme, traffic.standards)
        self.view = ViewCommands(window, state, theme)
        self.help = HelpCommands(window, state, theme)
