"""Jobs that need the shown document's original file, which may have moved, changed or be locked."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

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

Result = TypeVar("Result")


class Originals(QObject):
    def __init__(self, window: QWidget, state: State, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._state, self._preferences = window, state, preferences

    def use(
        self,
        worker: Worker,
        history: History,
        job: Callable[[bytes, str | None, Progress], Result],
        done: Callable[[Result], object],
        given_up: Callable[[], object] = lambda: None,
    ) -> None:
        """Run `job(original, password, progress)`, asking for the file or password if need be."""

        def fetch(path: str) -> None:
            document = history.document
            worker.start(lambda _: find_original(document, path), partial(run, path), lost)

        def run(path: str, original: bytes) -> None:
            history.document = replace(history.document, source=path)
            worker.start(partial(job, original, history.password), done, failed)

        def failed(error: SkimlightError) -> None:
            locked = isinstance(error, PasswordError)
            if locked and (password := ask_password(self._window, error)) is not None:
                history.password = password
                fetch(history.document.source)
            else:
                given_up()
                self._state.report(error)

        def lost(error: SkimlightError) -> None:
            given_up()
            find = self.tr("Find the original…")
            self._state.noticed.emit(
                Notice(say(error.headline), say(error.advice), True, find, ask)
            )

        def ask() -> None:
            title = self.tr("Where is {name}?").format(name=Path(history.document.source).name)
            for path in ask_for_documents(self._window, title, self._preferences.folder):
                fetch(path)

        fetch(history.document.source)
