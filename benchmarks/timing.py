"""What the benchmarks share: timing one case in a fresh process, and printing a table."""

import multiprocessing
import resource
import signal
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

Prepare = Callable[..., Callable[[], object]]
MAXRSS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


class Timing(NamedTuple):
    """CPU seconds of the work alone, and the peak memory of its whole process."""

    seconds: float
    megabytes: float


def measure(prepare: Prepare, *arguments: Any, cap: float) -> Timing | None:
    """Time the function that `prepare(*arguments)` returns; None if it needs over `cap` seconds.

    `prepare` is a module-level function. It is not timed, so it does the imports and loads the
    resources, and the process is new, so nothing has seen the input before.
    """
    context = multiprocessing.get_context("spawn")
    results, sender = context.Pipe(duplex=False)
    child = context.Process(target=_run, args=(sender, prepare, arguments, cap))
    child.start()
    child.join()
    if child.exitcode == -signal.SIGPROF:
        return None
    if child.exitcode:
        raise RuntimeError(f"{prepare.__name__} ended with status {child.exitcode}")
    return results.recv()


def _run(sender: Connection, prepare: Prepare, arguments: Sequence[Any], cap: float) -> None:
    work = prepare(*arguments)
    signal.setitimer(signal.ITIMER_PROF, cap)  # unhandled, it ends even a long call into C
    start = time.process_time()
    work()
    seconds = time.process_time() - start
    signal.setitimer(signal.ITIMER_PROF, 0)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    sender.send(Timing(seconds, peak / MAXRSS_PER_MEGABYTE))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A Markdown table, each row printed as soon as it is ready."""
    print(f"| {' | '.join(header)} |\n|{' --- |' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
