"""Which documents are open: new ones, files, samples and saved work, and closing them again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from os.path import isdir
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.document import Document
from engine.resources import RESOURCES
from engine.work import Work, is_work, load
from gui.files.dialogs import ask_for_documents, ask_for_folder
from gui.files.reading import Reader
from gui.files.saving import Saver
from gui.history import History
from gui.preferences import Preferences
from gui.state import State
from gui.view import Notice


class Opener(Reader):
    def __init__(
        self, window: QWidget, state: State, preferences: Preferences, saver: Saver
    ) -> None:
        super().__init__(window, state)
        self._preferences, self._saver = preferences, saver

    def new(self) -> None:
        self.replace([History(Document())])

    def choose(self, add: bool = False) -> None:
        title = self.tr("Add documents") if add else self.tr("Open")
        folder = self._preferences.folder
        self.open(ask_for_documents(self._window, title, folder, several=True, work=not add), add)

    def choose_folder(self) -> None:
        title = self.tr("Summarize a folder")
        if folder := ask_for_folder(self._window, title, self._preferences.folder):
            self.open([folder])

    def open(self, paths: Sequence[str], add: bool = False) -> None:
        paths = list(dict.fromkeys(str(Path(path).absolute()) for path in paths))
        if any(map(isdir, paths)):
            from gui.files.folders import FolderDialog

            FolderDialog(self._window, self._state, paths).open()
        elif len(paths) == 1 and is_work(paths[0]) and not add:
            self.worker.start(partial(load, paths[0]), partial(self._resume, paths[0]))
        elif any(map(is_work, paths)):
            headline = self.tr("Saved work cannot be opened together with other files.")
            advice = self.tr("Open it alone, then use File > Add documents.")
            self._state.noticed.emit(Notice(headline, advice, problem=True))
        else:
            self.read(paths, partial(self._opened, add))

    def open_sample(self, language: str) -> None:
        def show(histories: list[History]) -> None:
            self.replace([History(replace(one.document, source="")) for one in histories])

        self.read([str(RESOURCES / "samples" / f"{language}.txt")], show)

    def replace(self, histories: list[History]) -> None:
        self._saver.confirm(partial(self._saver.begin, histories))

    def close(self, index: int) -> None:
        histories, current = self._state.histories, self._state.current
        rest = histories[:index] + histories[index + 1 :]
        if rest:
            shown = min(current - (index < current), len(rest) - 1)
            self._saver.confirm(partial(self._state.set_documents, rest, shown), histories[index])
        else:
            self.replace([])

    def _opened(self, add: bool, histories: list[History]) -> None:
        self._preferences.add_recent(*(history.document.source for history in histories))
        if add and self._state.histories:
            self._add(histories)
        else:
            self.replace(histories)

    def _add(self, histories: list[History]) -> None:
        """A file that is open already, and has not changed, is only shown."""
        already = self._state.histories
        files = [(one.document.source, one.document.digest) for one in already]
        asked = {(one.document.source, one.document.digest): one for one in histories}
        if new := [history for file, history in asked.items() if file not in files]:
            self._state.set_documents(already + new, len(already))
        else:
            self._state.show_document(files.index(next(iter(asked))))

    def _resume(self, path: str, work: Work) -> None:
        self._preferences.add_recent(path)
        self.when_free(partial(self._saver.confirm, partial(self._saver.resume, work, path)))
