"""Processes that each take one item at a time.

The standard pools will not do: they cannot stop a task, and one crash ends or hangs them all.
"""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from engine.progress import Progress

Item = TypeVar("Item")
Answer = TypeVar("Answer")

SECONDS_BETWEEN_STEPS = 0.05
MOST_PROCESSES = 60  # Windows can wait for no more
MOST_ANSWERS_HELD = 500  # behind a slow item, whose own has to be given first
SAFE_PATH = "PYTHONSAFEPATH"


def cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MOST_PROCESSES)


def mapped(
    function: Callable[[Item], Answer], items: Sequence[Item], processes: int, progress: Progress
) -> Generator[Answer | None, None, None]:
    """The function's answers in the items' order, with None where its process died."""
    workers = [_Worker(function) for _ in range(processes)]
    waiting = deque(enumerate(items))
    answers: dict[int, Answer | None] = {}
    given = 0
    try:
        while given < len(items):
            progress.step(given + len(answers), len(items))
            for worker in workers:
                if worker.index is None and waiting and len(answers) < MOST_ANSWERS_HELD:
                    worker.give(*waiting.popleft())
            if given in answers:
                yield answers.pop(given)
                given += 1
            else:
                answers.update(_finished(workers))
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    """A process, started when it is first needed and again after it dies."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function = function
        self._process: Any = None
        self.pipe: Any = None
        self.index: int | None = None

    def give(self, index: int, item: object) -> None:
        if self._process is None or not self._process.is_alive():
            self._start()
        self.index = index
        with suppress(OSError):  # it has died, which `answer` will find
            self.pipe.send(item)

    def answer(self) -> Any:
        self.index = None
        try:
            return self.pipe.recv()
        except (EOFError, OSError):
            self.stop()
            return None

    def stop(self) -> None:
        """Killing is safe, as a worker writes no files."""
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self.pipe.close()
            self._process = None

    def _start(self) -> None:
        self.stop()
        # Spawned, because a fork would copy the locks that the window's other threads hold.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self._function, theirs), daemon=True)
        with theirs, _current_folder_unsearched(), _interrupts_held():
            process.start()
            self._process = process


@contextmanager
def _current_folder_unsearched() -> Iterator[None]:
    """Or a new Python would import from it, and so run a signal.py among the documents."""
    before = os.environ.get(SAFE_PATH, "")
    os.environ[SAFE_PATH] = "1"
    try:
        yield
    finally:
        os.environ[SAFE_PATH] = before


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process inherits this, so Ctrl-C cannot make it print a traceback while it starts."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # or it would start with the process, and undo the hold
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _finished(workers: list[_Worker]) -> list[tuple[int, Any]]:
    busy = {worker.pipe: (worker.index, worker) for worker in workers if worker.index is not None}
    ready = [busy[pipe] for pipe in wait(list(busy), SECONDS_BETWEEN_STEPS)]
    return [(index, worker.answer()) for index, worker in ready]


def _serve(function: Callable[[Any], Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")  # every core has a process
    with suppress(EOFError, ConnectionError):  # the parent is gone
        while True:
            pipe.send(function(pipe.recv()))
