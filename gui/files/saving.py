"""Saved work: writing it, taking it up again, and asking before any of it is lost."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from engine.files import check_destination
from engine.progress import Progress
from engine.work import EXTENSION, Work, save
from gui.files.dialogs import ask_where_to_save
from gui.files.questions import choose
from gui.history import History
from gui.preferences import Preferences, lasting
from gui.state import State
from gui.worker import Worker


class Saver(QObject):
    """`path` is the work's file, once it has one."""

    changed = Signal()

    def __init__(self, window: QWidget, state: State, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._state, self._preferences = window, state, preferences
        self.path = ""
        self._on_disk = self._choices()
        self.worker = Worker(self)
        self.worker.failed.connect(state.report)
        for signal in (state.work_changed, state.settings_changed, state.documents_changed):
            signal.connect(self.changed)

    @property
    def unsaved(self) -> bool:
        histories = self._state.histories
        changed = self._choices() != self._on_disk or any(one.unsaved for one in histories)
        return bool(histories) and changed

    def work(self) -> Work:
        state = self._state
        return Work(
            tuple(history.document for history in state.histories),
            state.settings,
            state.reference,
            state.keywords,
            tuple(history.own_picks for history in state.histories),
            state.current,
            state.together,
        )

    def begin(self, histories: Sequence[History]) -> None:
        """New work, which keeps only the method, the length and the keyword list of the old."""
        work = Work((), lasting(self._state.settings), keywords=self._state.keywords)
        self._start(work, histories, "")

    def resume(self, work: Work, path: str) -> None:
        """With no path the work is a recovered one, which is on disk nowhere."""
        histories = [History(document) for document in work.documents]
        for history, picks in zip(histories, work.own_picks, strict=False):
            history.own_picks = picks
        for history in histories:
            history.on_disk = history.contents if path else None
        self._start(work, histories, path)

    def confirm(self, then: Callable[[], object], losing: History | None = None) -> None:
        """Go on once the work, or the one document that is being closed, is saved or given up."""
        answer: bool | None = False
        if losing.unsaved if losing else self.unsaved:
            answer = choose(
                self._window,
                self.tr("Save your work first? Your edits and marks are not saved anywhere else."),
                self.tr("Save"),
                self.tr("Don't save"),
                self.tr("Cancel"),
            )
        if answer:
            self.save(then)
        elif answer is not None:
            then()

    def save(self, then: Callable[[], object] | None = None) -> None:
        if self.path:
            self._write(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        name = Path(self.path or self._state.document.source or self.tr("Untitled")).stem
        suggested = Path(self.path) if self.path else self._preferences.folder / (name + EXTENSION)
        title, kind = self.tr("Save your work"), self.tr("Skimlight work")
        if path := ask_where_to_save(self._window, title, suggested, kind):
            self._write(path, then)

    def _write(self, path: str, then: Callable[[], object] | None) -> None:
        contents = {history: history.contents for history in self._state.histories}
        choices = self._choices(saved=True)

        def done(_: None) -> None:
            for history, written in contents.items():
                history.on_disk = written
            if any(history in contents for history in self._state.histories):
                self.path, self._on_disk = path, choices
            self._preferences.add_recent(path)
            self._state.announced.emit(self.tr("Saved {name}.").format(name=Path(path).name))
            self.changed.emit()
            if then:
                self.confirm(then)

        def write(progress: Progress) -> None:
            check_destination(path, originals)
            save(work, path, progress)

        work, originals = self.work(), self._state.originals
        self.worker.start(write, done)

    def _start(self, work: Work, histories: Sequence[History], path: str) -> None:
        self.path = path
        self._state.restore(work, histories)
        self._on_disk = self._choices()
        self.changed.emit()

    def _choices(self, saved: bool = False) -> object:
        """A method or a length is work worth asking about only where there is a file to keep it."""
        state = self._state
        if self.path or saved:
            documents = [id(history) for history in state.histories]
            return state.reference, state.keywords, state.settings, state.together, documents
        return state.reference
