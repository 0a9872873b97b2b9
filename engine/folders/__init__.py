"""One summary for each of many files, on all cores. A bad file costs only itself."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.folders.destination import Destination
from engine.folders.inputs import Input, find_inputs, nothing_found
from engine.folders.naming import is_summary
from engine.folders.pool import cores, mapped
from engine.job import Job, Result, unexpected
from engine.messages import Message, SkimlightError
from engine.progress import CancelledError, Progress

# Starting a process costs about as much as summarizing this many bytes, and a file as this many.
PROCESS_COST = 1_000_000
FILE_COST = 15_000


class Outcome(NamedTuple):
    """What became of one file: the `output` written, or the `error` for which it was skipped."""

    source: str
    output: str = ""
    notes: tuple[Message, ...] = ()
    error: SkimlightError | None = None


def summarize_folder(
    paths: Sequence[str],
    destination: str,
    job: Job,
    progress: Progress,
    inputs: Iterable[str] = (),
    report: Callable[[Outcome], None] = lambda outcome: None,
) -> list[Outcome]:
    """Write a summary of each file in `paths`, and in the folders among them, into `destination`.

    `inputs` are any other files that the job came from. `report` hears of each file as it is done,
    which tells a caller that cancels how far the run got.
    """
    found = [one for one in find_inputs(paths, progress) if not is_summary(one.path)]
    if not found:
        raise nothing_found()
    folder = Destination(Path(destination), tuple(inputs))
    outcomes = []
    with closing(summarize_each(found, job, progress)) as results:
        for one, result in zip(found, results, strict=True):
            outcomes.append(_stored(one, result, folder))
            report(outcomes[-1])
    return outcomes


def summarize_each(
    inputs: Sequence[Input], job: Job, progress: Progress
) -> Generator[Result | SkimlightError, None, None]:
    """Each input's result, or why it has none, in the order given."""
    progress.begin(Message("Summarizing the files…"))
    cost = sum(one.size + FILE_COST for one in inputs if not one.problem)
    processes = min(cores(), len(inputs), 1 + cost // PROCESS_COST)
    if cost < PROCESS_COST or len(inputs) == 1:
        for done, one in enumerate(progress.over(inputs)):
            yield _attempt(job, one, _Share(progress, done, len(inputs)))
        return
    with closing(mapped(partial(_attempt, job), inputs, processes, progress)) as results:
        for one, result in zip(inputs, results, strict=True):
            yield result or SkimlightError(
                Message("{name} could not be summarized.", name=Path(one.path).name),
                Message("The work on it stopped abruptly. It may be damaged, or too large."),
            )


def _attempt(job: Job, one: Input, progress: Progress | None = None) -> Result | SkimlightError:
    try:
        return one.problem or job.run([one.path], progress or Progress())
    except CancelledError:
        raise
    except SkimlightError as error:
        # Afresh, since the traceback would keep the file's contents alive until the run ends.
        return type(error)(error.headline, error.advice)
    except Exception as error:
        return unexpected(Path(one.path).name, error)


def _stored(one: Input, result: Result | SkimlightError, folder: Destination) -> Outcome:
    if isinstance(result, SkimlightError):
        return Outcome(one.path, error=result)
    try:
        return Outcome(one.path, str(folder.store(one, result)), result.notes)
    except SkimlightError as error:
        return Outcome(one.path, error=error)


class _Share(Progress):
    """One file's progress: it can be cancelled through the run's, whose bar it leaves be."""

    def __init__(self, run: Progress, done: int, total: int) -> None:
        super().__init__()
        self._step_run = partial(run.step, done, total)

    def step(self, done: float, total: float) -> None:
        self._step_run()
