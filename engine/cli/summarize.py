"""The `summarize` command: one joint summary, a stream of them, or a folder of them."""

import json
import sys
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from engine.cli.jobs import format_from, job_from
from engine.cli.terminal import ask_password, emit, printable, progress_bar, say, worded
from engine.files import check_destination, same_file, write_file
from engine.folders import summarize_each, summarize_folder
from engine.folders.inputs import Input, find_inputs, nothing_found
from engine.job import STANDARD_INPUT, Job, unexpected
from engine.messages import Message, SkimlightError
from engine.progress import Progress
from engine.work import is_work
from engine.writers import WRITERS

# These still make sense one after another.
STREAMED_FORMATS = ("text", "json")


def summarize(options: Namespace) -> int:
    format = format_from(options)
    if not options.output and WRITERS[format].binary and sys.stdout.isatty():
        options.refuse(f"--format {format} is not text: add --output PATH")
    if options.output and is_work(options.output):
        options.refuse("work is saved from the window: give --output another extension")
    if options.each and options.output:
        return _into_folder(options, job_from(options, format))

    inputs = _inputs(options.files)
    if not inputs:
        raise nothing_found()
    if not options.each:
        return _jointly(options, inputs, format)
    if len(inputs) > 1 and format not in STREAMED_FORMATS:
        options.refuse(f"--each with --format {format} makes several files: add --output DIR")
    return _one_by_one(inputs, job_from(options, format))


def _inputs(files: list[str]) -> list[Input]:
    """Without the all.txt that the shell has just made for `summarize . > all.txt`."""
    found = find_inputs(files, Progress())
    with suppress(OSError):  # the output has no descriptor
        output, named = sys.stdout.fileno(), set(files)
        return [one for one in found if one.path in named or not same_file(one.path, output)]
    return found


def _jointly(options: Namespace, inputs: list[Input], format: str) -> int:
    files = [one.path for one in inputs if not one.problem]
    if len(files) > 1 and WRITERS[format].needs_original:
        options.refuse("a highlighted copy is of one file: add --each and --output DIR")
    for one in inputs:
        if one.problem:
            _remark(one.path, one.problem)
    if not files:
        raise nothing_found()
    read = (*files, *_lists(options)) if options.output else ()
    protected = [sys.stdin.fileno() if file == STANDARD_INPUT else file for file in read]
    if options.output:
        check_destination(options.output, protected)
    try:
        job = job_from(options, format)
        with progress_bar() as progress:
            result = job.run(files, progress, ask_password)
    except SkimlightError:
        raise
    except Exception as error:
        raise unexpected(", ".join(Path(file).name for file in files[:3]), error) from error
    if Path(options.output or "").suffix.lower() == ".pdf" != result.extension:
        options.refuse(f"only the copy of a PDF is a PDF: end --output in {result.extension}")
    if options.output:
        write_file(options.output, result.data, (*protected, *result.originals))
    else:
        emit(result.data)
    for note in result.notes if format != "json" else ():
        say(note)
    return 0


def _one_by_one(inputs: list[Input], job: Job) -> int:
    status, gap = 0, b""
    # Output that goes to a terminal, at once or through a pipe, would be written over the bar.
    bar = progress_bar(wanted=sys.stdout.seekable())
    with bar as progress, closing(summarize_each(inputs, job, progress)) as results:
        for one, result in zip(inputs, results, strict=True):
            if isinstance(result, SkimlightError):
                status = 1
                _remark(one.path, result)
                if job.format == "json":
                    line = {"source": one.path, "error": worded(result)}
                    emit(f"{json.dumps(line, ensure_ascii=False)}\n".encode(errors="replace"))
            elif job.format == "json":
                emit(result.data)
            else:
                label = f"==> {printable(one.path)} <==\n" if len(inputs) > 1 else ""
                emit(gap + label.encode() + result.data)
                gap = b"\n"
                _remark(one.path, *result.notes)
    return status


def _into_folder(options: Namespace, job: Job) -> int:
    with progress_bar() as progress:
        outcomes = summarize_folder(options.files, options.output, job, progress, _lists(options))
    for outcome in outcomes:
        _remark(outcome.source, *outcome.notes)
    skipped = [outcome for outcome in outcomes if outcome.error]
    say(f"Summaries written to {options.output}: {len(outcomes) - len(skipped)}.")
    if skipped:
        say(f"Skipped: {len(skipped)}.")
    for outcome in skipped:
        _remark(outcome.source, outcome.error, indent="  ")
    return 1 if skipped else 0


def _lists(options: Namespace) -> list[str]:
    """The files that are read besides the documents."""
    return [file for file in (options.reference, options.keywords) if file]


def _remark(source: str, *remarks: Message | SkimlightError | None, indent: str = "") -> None:
    """Each opens with the file's path, which takes the place of its name if that comes first."""
    name = f"{Path(source).name} "
    for remark in map(worded, remarks):
        rest = f" {remark.removeprefix(name)}" if remark.startswith(name) else f": {remark}"
        say(indent + source + rest)
