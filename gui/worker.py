"""Long work, off the window's thread. A worker runs one job at a time, and the newest one wins."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal

from engine.messages import SkimlightError
from engine.progress import CancelledError, Progress

Result = TypeVar("Result")
OnFailure = Callable[[SkimlightError], None]

STACK_BYTES = 16 * 2**20  # as Python's own threads have; on macOS Qt's get too little for it


class Worker(QObject):
    """Every job ends in a result, an error or a cancellation; a stale job's ending is dropped.

    An expected failure goes to the job's `failed`, or else to the signal of that name. Anything
    else is raised again on the window's thread.
    """

    busy_changed = Signal()
    progressed = Signal(object, float)
    failed = Signal(object)
    _posted = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = False
        self._job_number = 0
        self._progress = Progress()
        self._thread = QThreadPool(self, maxThreadCount=1, stackSize=STACK_BYTES)
        self._closed = False
        self._posted.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        job: Callable[[Progress], Result],
        done: Callable[[Result], object],
        failed: OnFailure | None = None,
    ) -> None:
        def run(progress: Progress, post: Callable[..., None]) -> Callable[[], object]:
            return partial(done, job(progress))

        self._submit(run, failed)

    def stream(
        self, job: Callable[[Progress], Iterable[Result]], each: Callable[[Result], object]
    ) -> None:
        """Like `start`, for a job whose results are shown as they come."""

        def run(progress: Progress, post: Callable[..., None]) -> Callable[[], object]:
            for result in job(progress):
                post(each, result)
                progress.check()
            return lambda: None

        self._submit(run, None)

    def warm_up(self, load: Callable[[], object]) -> None:
        """Get something ready for the jobs to come, without counting as busy."""
        self._thread.start(load)

    def cancel(self) -> None:
        self._drop_job()
        self._set_busy(False)

    def close(self) -> None:
        """Stop, and wait until the thread has."""
        self._closed = True
        self.cancel()
        self._thread.waitForDone()

    def _drop_job(self) -> None:
        self._job_number += 1
        self._progress.cancel()

    def _submit(self, run: Callable[..., Callable[[], object]], failed: OnFailure | None) -> None:
        if self._closed:
            return
        self._drop_job()
        number = self._job_number

        def post(call: Callable[..., object], *arguments: Any) -> None:
            self._posted.emit(number, partial(call, *arguments))

        def guarded(progress: Progress) -> None:
            try:
                progress.check()
                post(self._finish, run(progress, post))
            except CancelledError:
                pass
            except SkimlightError as error:
                post(self._finish, partial(failed or self.failed.emit, error.with_traceback(None)))
            except Exception as error:
                post(self._finish, partial(_raise, error))

        self._progress = Progress(partial(post, self.progressed.emit))
        self._thread.start(partial(guarded, self._progress))
        self._set_busy(True)

    def _receive(self, number: int, call: Callable[[], object]) -> None:
        if number == self._job_number:
            call()

    def _finish(self, ending: Callable[[], object]) -> None:
        self._set_busy(False)
        ending()

    def _set_busy(self, busy: bool) -> None:
        if busy != self.busy:
            self.busy = busy
            self.busy_changed.emit()


def _raise(error: Exception) -> None:
    raise error
