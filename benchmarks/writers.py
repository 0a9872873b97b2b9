"""Every export, and saving and reopening the work, beside the time to read the file.

Each cell is CPU seconds and the process's peak memory, which includes the summary. The files are
made from the TEXTs, and stay beside them: PDFs if LibreOffice is there to write them.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.readers import SIZES, reading
from benchmarks.texts import EXTENSIONS, copy_of
from benchmarks.timing import Timing, cell, measure, print_table
from engine.pipeline import summarize
from engine.progress import Progress
from engine.readers import read_file
from engine.settings import Settings
from engine.work import Work, find_original, load, save
from engine.writers import WRITERS, Export

CAP = 30
ORIGINALS = [extension for extension in ("docx", "pdf") if extension in EXTENSIONS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, nargs="+", metavar="TEXT")
    for text in parser.parse_args().texts:
        columns = [dict(timings(text, words)) for words in SIZES]
        print_table(
            [text.stem.title(), *(f"{words:,} words" for words in SIZES)],
            ([name, *(cell(column[name], CAP) for column in columns)] for name in columns[0]),
        )
        print()


def timings(text: Path, words: int) -> Iterator[tuple[str, Timing | None]]:
    """The copy of the original from each kind of file, and all the rest from the last."""
    timed = partial(measure, cap=CAP, runs=1)
    for extension in ORIGINALS:
        path = copy_of(text, words, extension)
        work = path.with_suffix(".skimlight")
        save(Work((read_file(str(path), Progress()),)), work, Progress())
        yield f"read the {extension.upper()}", timed(reading, path)
        yield f"`original`, {extension.upper()}", timed(writing, work, "original")
    for format in WRITERS:
        if format != "original":
            yield f"`{format}`", timed(writing, work, format)
    yield "save the work", timed(saving, work)
    yield "reopen the work", timed(reopening, work)


def writing(path: Path, format: str) -> Callable[[], object]:
    documents, settings = load(path, Progress()).documents, Settings()
    export = Export(summarize(documents, settings, Progress()), settings.method)
    export = replace(export, original=find_original(documents[0]))
    return lambda: WRITERS[format].write(export, Progress())


def saving(path: Path) -> Callable[[], object]:
    work = load(path, Progress())
    return lambda: save(work, path, Progress())


def reopening(path: Path) -> Callable[[], object]:
    return lambda: load(path, Progress())


if __name__ == "__main__":
    main()
