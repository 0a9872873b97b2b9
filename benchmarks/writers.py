"""Every export of a long PDF, and saving and reopening it as work, beside the time to read it."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import measure, print_table
from engine.pipeline import summarize
from engine.progress import Progress
from engine.readers import read_file
from engine.settings import Settings
from engine.work import Work, find_original, load, save
from engine.writers import WRITERS, Export

CAP_SECONDS = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_DIR")
    parser.add_argument("--file", default="pdf/book-352p-free-culture.pdf", help="within DATA_DIR")
    options = parser.parse_args()
    book = str(options.data / options.file)
    with TemporaryDirectory() as scratch:
        work = Path(scratch, "book.skimlight")
        save(Work((read_file(book, Progress()),)), work, Progress())
        cases = {
            "read the file": (reading, book),
            **{f"`{format}`": (writing, work, format) for format in WRITERS},
            "save the work": (saving, work),
            "reopen the work": (reopening, work),
        }
        timings = {name: measure(*case, cap=CAP_SECONDS) for name, case in cases.items()}
    read = timings["read the file"]
    print_table(
        (Path(book).name, "CPU seconds", "times the reading"),
        [
            (name, f"{timing.seconds:.2f}", f"{timing.seconds / read.seconds:.2f}")
            if timing and read
            else (name, f"over {CAP_SECONDS}", "")
            for name, timing in timings.items()
        ],
    )


def reading(path: str) -> Callable[[], object]:
    return lambda: read_file(path, Progress())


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
