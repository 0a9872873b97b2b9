"""Jobs that need the shown document's original file, which may have moved, changed or be locked."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from engine.messages import PasswordError, SkimlightError
from engine.progress import Progress
from engine.work import find_original
from gui.files.dialogs import ask_for_documents
from gui.files.questions import ask_password
from gui.history import History
from gui.preferences import Preferences
from gui.state import State
from gui.translation import say
from gui.view import Notice
from gui.worker import Worker


class Errand(NamedTuple):
    """`job(original, password, progress)` runs on the worker, and `done` gets what it returns."""

    worker: Worker
    history: History
    job: Callable[[bytes, str | None, Progress], Any]
    done: Callable[[Any], object]
    given_up: Callable[[], object] = lambda: None


class Originals(QObject):
    def __init__(self, window: QWidget, state: State, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._state, self._preferences = window, state, preferences

    def run(self, errand: Errand, path: str | None = None) -> None:
        """It asks for the file, or for its password, if need be."""
        document = errand.history.document
        found = partial(self._found, errand, path or document.source)
        errand.worker.start(
            lambda _: find_original(document, path), found, partial(self._lost, errand)
        )

    def _found(self, errand: Errand, path: str, original: bytes) -> None:
        history = errand.history
        if path != history.document.source:
            history.document = replace(history.document, source=path)
        job = partial(errand.job, original, history.password)
        errand.worker.start(job, errand.done, partial(self._failed, errand))

    def _failed(self, errand: Errand, error: SkimlightError) -> None:
        password = ask_password(self._window, error) if isinstance(error, PasswordError) else None
        if password is None:
            errand.given_up()
            self._state.report(error)
        else:
            errand.history.password = password
            self.run(errand)

    def _lost(self, errand: Errand, error: SkimlightError) -> None:
        errand.given_up()
        find = self.tr("Find the original…"), partial(self._ask, errand)
        self._state.noticed.emit(Notice(say(error.headline), say(error.advice), True, *find))

    def _ask(self, errand: Errand) -> None:
        title = self.tr("Where is {name}?").format(name=Path(errand.history.document.source).name)
        for path in ask_for_documents(self._window, title, self._preferences.folder):
            self.run(errand, path)
