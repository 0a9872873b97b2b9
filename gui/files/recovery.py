"""A private copy of unsaved work, kept against a crash and removed on a clean exit."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from os import urandom
from os.path import getmtime
from pathlib import Path

from PySide6.QtCore import QFileInfo, QLocale, QLockFile, QObject, QTimer
from PySide6.QtWidgets import QWidget

from engine.files import explained
from engine.messages import SkimlightError
from engine.progress import Progress
from engine.work import EXTENSION, Work, load, save
from gui.files.questions import choose
from gui.files.saving import Saver
from gui.state import State
from gui.translation import document_names, say
from gui.view import Notice
from gui.worker import Worker

COPY_EVERY_MS = 1500


class Recovery(QObject):
    """Each running window locks its own copy, so an unlocked one was left by a crash."""

    def __init__(self, window: QWidget, state: State, saver: Saver, folder: Path) -> None:
        super().__init__(window)
        self._window, self._state, self._saver, self._folder = window, state, saver, folder
        self.path = folder / f"{urandom(16).hex()}{EXTENSION}"
        self._lock = _lock_for(self.path)
        self._warned = False
        self._worker, self._reader = Worker(self), Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=COPY_EVERY_MS)
        self._timer.timeout.connect(self._copy)
        saver.changed.connect(self._schedule)

    def offer(self, then: Callable[[], object]) -> None:
        """Offer the newest copy that a crash left, and the next if that one is thrown away."""
        for path in sorted(self._folder.glob(f"*{EXTENSION}"), key=getmtime, reverse=True):
            lock = _lock_for(path)
            if path != self.path and lock.tryLock(0):
                self._reader.start(
                    partial(load, path),
                    partial(self._ask, path, lock, then),
                    partial(self._put_aside, path, lock, then),
                )
                return
        then()

    def close(self) -> None:
        self._timer.stop()
        self._worker.close()
        self._remove(Progress())
        self._lock.unlock()

    def _ask(self, path: Path, lock: QLockFile, then: Callable[[], object], work: Work) -> None:
        when = QLocale().toString(QFileInfo(path).lastModified(), QLocale.FormatType.ShortFormat)
        question = self.tr("Skimlight closed unexpectedly with unsaved work. Do you want it back?")
        details = f"{document_names(work.documents)[work.current]}, {when}"
        answers = self.tr("Restore"), self.tr("Discard"), self.tr("Not now")
        answer = choose(self._window, f"{question}\n\n{details}", *answers)
        if answer:  # the old copy becomes this window's, so there is no moment without one
            self.path, self._lock = path, lock
            self._saver.resume(work, "")
        elif answer is None:
            lock.unlock()
        else:
            path.unlink(missing_ok=True)
            lock.unlock()
            then = partial(self.offer, then)
        then()

    def _put_aside(
        self, path: Path, lock: QLockFile, then: Callable[[], object], error: SkimlightError
    ) -> None:
        """A copy that cannot be read is kept, but must not hide the older ones at every start."""
        with suppress(OSError):
            path.rename(path.with_suffix(".unread"))
        lock.unlock()
        self._state.report(error)
        then() if path.exists() else self.offer(then)

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _copy(self) -> None:
        if self._worker.busy:
            self._timer.start()
        elif self._saver.unsaved:
            self._worker.start(partial(self._write, self._saver.work()), id, self._warn)
        elif self._lock.isLocked():
            self._worker.start(self._remove, id, self._warn)

    def _write(self, work: Work, progress: Progress) -> None:
        with explained(self._folder):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock.tryLock(0)
        save(work, self.path, progress, private=True)

    def _remove(self, progress: Progress) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _warn(self, error: SkimlightError) -> None:
        if not self._warned:
            self._warned = True
            headline = self.tr("The copy that guards your work against a crash is not working.")
            advice = f"{say(error.headline)} {say(error.advice)}"
            self._state.noticed.emit(Notice(headline, advice, problem=True))


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # stale only once its process is gone, however old it is
    return lock
