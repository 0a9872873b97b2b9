"""Opening what a summary is judged by: one that a person wrote, or a list of keywords."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.files.dialogs import ask_for_documents
from gui.files.reading import Reader
from gui.history import History
from gui.preferences import Preferences
from gui.state import State
from gui.view import Tab


class StandardsOpener(Reader):
    def __init__(self, window: QWidget, state: State, preferences: Preferences) -> None:
        super().__init__(window, state)
        self._preferences = preferences

    def choose_reference(self) -> None:
        self.read(self._ask(self.tr("Open a summary that a person wrote")), self._use_reference)

    def choose_keywords(self) -> None:
        from engine.measures.keyword_list import read_keywords

        for path in self._ask(self.tr("Open a list of keywords")):
            self.worker.start(partial(read_keywords, path), self._use_keywords)

    def _ask(self, title: str) -> list[str]:
        paths = ask_for_documents(self._window, title, self._preferences.folder)
        self._state.files_read.update(paths)
        return paths

    def _use_reference(self, histories: list[History]) -> None:
        self._state.evaluate_by(reference=histories[0].document.text)
        self._state.change_view(panel=Tab.QUALITY)

    def _use_keywords(self, keywords: tuple[str, ...]) -> None:
        self._state.evaluate_by(keywords=keywords)
        self._state.change_view(panel=Tab.QUALITY)
