"""Long work, off the window's thread. A worker runs one job at a time, and the newest one wins."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QThreadPool, QTimer, Signal

from engine.messages import Message, SkimlightError
from engine.progress import CancelledError, Progress

Result = TypeVar("Result")
OnFailure = Callable[[SkimlightError], object]

STACK_BYTES = 16 * 2**20  # as Python's own threads have; on macOS Qt's get too little for it
REPORT_EVERY_MS = 50


class _Listeners(NamedTuple):
    done: Callable[[Any], object]
    failed: OnFailure
    each: Callable[[Any], object] = id


class Worker(QObject):
    """Every job ends in a result, an error or a cancellation; a stale job's ending is dropped.

    An expected failure goes to the job's `failed`, or else to the signal of that name. Anything
    else is raised again on the window's thread, after `broke`.

    A job must hold no QObject, since the thread that lets go of one last destroys it. Those who
    listen may: they stay on the window's thread.
    """

    busy_changed = Signal()
    progressed = Signal(object, float)
    failed = Signal(object)
    broke = Signal()
    _yielded = Signal(int, object)
    _returned = Signal(int, object)
    _raised = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job_number = 0
        self._listeners: _Listeners | None = None
        self._progress = _LatestProgress()
        self._thread = QThreadPool(self, maxThreadCount=1, stackSize=STACK_BYTES)
        self._closed = False
        self._reporting = QTimer(self, interval=REPORT_EVERY_MS)
        self._reporting.timeout.connect(self._report)
        self._yielded.connect(self._take_part, Qt.ConnectionType.QueuedConnection)
        self._returned.connect(self._take_result, Qt.ConnectionType.QueuedConnection)
        self._raised.connect(self._take_error, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._listeners is not None

    def start(
        self,
        job: Callable[[Progress], Result],
        done: Callable[[Result], object],
        failed: OnFailure | None = None,
    ) -> None:
        self._submit(
            lambda progress, _: job(progress), _Listeners(done, failed or self.failed.emit)
        )

    def stream(
        self,
        job: Callable[[Progress], Iterable[Result]],
        each: Callable[[Result], object],
    ) -> None:
        """Like `start`, for a job whose results are shown as they come."""

        def run(progress: Progress, number: int) -> None:
            for result in job(progress):
                self._yielded.emit(number, result)
                progress.check()

        self._submit(run, _Listeners(id, self.failed.emit, each))

    def do_aside(self, chore: Callable[[], object]) -> None:
        """In turn with the jobs, but it cannot be cancelled and does not count as busy."""
        self._thread.start(chore)

    def cancel(self) -> None:
        self._listen(None)

    def close(self) -> None:
        """Stop, and wait until the thread has."""
        self._closed = True
        self.cancel()
        self._thread.waitForDone()

    def _submit(self, run: Callable[[Progress, int], object], listeners: _Listeners) -> None:
        if not self._closed:
            self._listen(listeners)
            self._thread.start(partial(self._run, run, self._progress, self._job_number))

    def _run(self, run: Callable[[Progress, int], object], progress: Progress, number: int) -> None:
        """On the worker's thread."""
        try:
            progress.check()
            self._returned.emit(number, run(progress, number))
        except CancelledError:
            pass
        except SkimlightError as error:
            self._raised.emit(number, error.with_traceback(None))
        except BaseException as error:  # a panic in a Rust library is no Exception
            self._raised.emit(number, error)

    def _listen(self, listeners: _Listeners | None) -> None:
        self._progress.cancel()
        self._progress = _LatestProgress()
        self._job_number += 1
        was_busy, self._listeners = self.busy, listeners
        if self.busy != was_busy:
            self._reporting.start() if self.busy else self._reporting.stop()
            self.busy_changed.emit()

    def _take_part(self, number: int, result: object) -> None:
        if number == self._job_number and self._listeners:
            self._listeners.each(result)

    def _take_result(self, number: int, result: object) -> None:
        if number == self._job_number and (listeners := self._listeners):
            self.cancel()
            listeners.done(result)

    def _take_error(self, number: int, error: BaseException) -> None:
        if number == self._job_number and (listeners := self._listeners):
            self.cancel()
            if not isinstance(error, SkimlightError):
                self.broke.emit()
                raise error
            listeners.failed(error)

    def _report(self) -> None:
        if self._progress.latest:
            self.progressed.emit(*self._progress.latest.pop())


class _LatestProgress(Progress):
    """The window looks at it now and then: a signal for each step would flood its queue."""

    def __init__(self) -> None:
        latest: deque[tuple[Message, float]] = deque(maxlen=1)
        super().__init__(lambda stage, share: latest.append((stage, share)))
        self.latest = latest
