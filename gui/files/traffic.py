"""All that brings text into the window or takes it out, put together."""

from PySide6.QtWidgets import QWidget

from gui.files.exporting import Exporter
from gui.files.opening import Opener
from gui.files.originals import Originals
from gui.files.pasting import Paster
from gui.files.saving import Saver
from gui.files.standards import StandardsOpener
from gui.preferences import Preferences
from gui.state import State


class Traffic:
    """`workers` are those whose progress the reader sees, and can cancel."""

    def __init__(self, window: QWidget, state: State, preferences: Preferences) -> None:
        self.saver = Saver(window, state, preferences)
        self.opener = Opener(window, state, preferences, self.saver)
        self.paster = Paster(window, state, self.opener)
        self.standards = StandardsOpener(window, state, preferences)
        self.originals = Originals(window, state, preferences)
        self.exporter = Exporter(window, state, preferences, self.originals, self.saver)
        parts = (self.saver, self.opener, self.paster, self.standards, self.exporter)
        self.workers = [part.worker for part in parts]
