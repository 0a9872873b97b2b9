"""Reading files on a worker, asking for passwords, and saying which could not be read."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from engine.document import Document
from engine.messages import PasswordError, SkimlightError
from engine.progress import Progress
from engine.readers import read_file
from gui.files.questions import ask_password
from gui.history import History
from gui.state import State
from gui.translation import say, whole
from gui.view import Notice
from gui.worker import Worker

Use = Callable[[list[History]], object]
Outcomes = dict[str, Document | SkimlightError]

FAILURES_NAMED = 4
RETRY_MS = 50


class Reader(QObject):
    """A failure leaves what is open alone."""

    def __init__(self, window: QWidget, state: State) -> None:
        super().__init__(window)
        self._window, self._state = window, state
        self.worker = Worker(self)
        self.worker.failed.connect(state.report)

    def read(self, paths: Sequence[str], use: Use) -> None:
        """`use` gets those that could be read, if there are any."""
        if paths:
            self.worker.start(partial(_read, paths, None), partial(self._unlock, use, {}, {}))

    def when_free(self, act: Callable[[], object]) -> None:
        """An open dialog is about the documents that are shown, so they stay until it closes."""
        if QApplication.activeModalWidget() or self._state.awaited:
            QTimer.singleShot(RETRY_MS, self, partial(self.when_free, act))
        else:
            act()

    def _unlock(
        self, use: Use, passwords: dict[str, str | None], earlier: Outcomes, new: Outcomes
    ) -> None:
        """A file whose password is None has been given up."""
        outcomes = earlier | new
        for path, outcome in outcomes.items():
            if isinstance(outcome, PasswordError) and passwords.get(path, "") is not None:
                passwords[path] = ask_password(self._window, outcome)
                if passwords[path] is not None:
                    again = partial(_read, [path], passwords[path])
                    self.worker.start(again, partial(self._unlock, use, passwords, outcomes))
                    return
        self.when_free(partial(self._finish, use, passwords, outcomes))

    def _finish(self, use: Use, passwords: dict[str, str | None], outcomes: Outcomes) -> None:
        read = {path: one for path, one in outcomes.items() if isinstance(one, Document)}
        if read:
            use([History(document, passwords.get(path)) for path, document in read.items()])
        self._report([one for one in outcomes.values() if isinstance(one, SkimlightError)])

    def _report(self, failures: list[SkimlightError]) -> None:
        if len(failures) == 1:
            self._state.report(failures[0])
        elif failures:
            headline = self.tr("Files that could not be opened: {count}")
            reasons = [say(failure.headline) for failure in failures[:FAILURES_NAMED]]
            advice = "\n".join(reasons + ["…"] * (len(failures) > FAILURES_NAMED))
            count = whole(len(failures))
            self._state.noticed.emit(Notice(headline.format(count=count), advice, problem=True))


def _read(paths: Sequence[str], password: str | None, progress: Progress) -> Outcomes:
    outcomes: Outcomes = {}
    for path in progress.in_phases(paths):
        try:
            outcomes[path] = read_file(path, progress, password)
        except SkimlightError as error:
            # Afresh, since its traceback would keep the file's contents alive.
            outcomes[path] = type(error)(error.headline, error.advice)
    return outcomes
