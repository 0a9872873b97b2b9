"""What the benchmarks share: timing one case in a fresh process, and printing a table."""

import gc
import multiprocessing
import resource
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

Prepare = Callable[..., Callable[[], object]]
RUNS = 3
ENOUGH = 3  # CPU seconds, after which another run would tell little
MAXRSS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


class Timing(NamedTuple):
    """CPU seconds of the work alone, and the peak memory of its whole process."""

    seconds: float
    megabytes: float


def measure(prepare: Prepare, *arguments: Any, cap: float, runs: int = RUNS) -> Timing | None:
    """Time the function that `prepare(*arguments)` returns; None if it needs over `cap` seconds.

    `prepare` is a module-level function. It is not timed, so it does the imports and loads the
    resources. The best of the runs counts, and each has a new process, where nothing has seen the
    input before.
    """
    timings: list[Timing] = []
    while len(timings) < runs and sum(timing.seconds for timing in timings) < ENOUGH:
        if not (timing := _in_new_process(prepare, arguments, cap)):
            break
        timings.append(timing)
    return min(timings, default=None)


def _in_new_process(prepare: Prepare, arguments: Sequence[Any], cap: float) -> Timing | None:
    # On Linux a spawned process would start with this one's peak memory as its own.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([])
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
    gc.collect()  # or the collection that the imports made due falls on the work, by chance
    signal.setitimer(signal.ITIMER_PROF, cap)  # unhandled, it ends even a long call into C
    # Not time.process_time: while a timer is set, Linux moves that on only every 4 ms.
    before = resource.getrusage(resource.RUSAGE_SELF)
    work()
    after = resource.getrusage(resource.RUSAGE_SELF)
    signal.setitimer(signal.ITIMER_PROF, 0)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    sender.send(Timing(seconds, after.ru_maxrss / MAXRSS_PER_MEGABYTE))


def cell(timing: Timing | None, cap: float) -> str:
    return f"{timing.seconds:.3f} s, {timing.megabytes:.0f} MB" if timing else f"over {cap:g} s"


def speedup(ours: Timing | None, peers: Iterable[Timing | None], cap: float) -> str:
    """Over the fastest of the peers."""
    if not ours:
        return "–"
    finished = [peer.seconds for peer in peers if peer]
    return f"{'' if finished else 'over '}{min(finished, default=cap) / ours.seconds:.1f}×"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A Markdown table, each row printed as soon as it is ready."""
    print(f"| {' | '.join(header)} |\n|{' --- |' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
