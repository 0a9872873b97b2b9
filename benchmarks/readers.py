"""Each reader on small, usual and long files, and Word and PDF files beside the peers.

Each cell is CPU seconds and the process's peak memory, which has the engine loaded, for a peer too.
The files are made from the TEXTs, and stay beside them. DOC and PDF need LibreOffice to write.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.pdf import bare_text, sentences
from benchmarks.texts import EXTENSIONS, copy_of
from benchmarks.timing import cell, measure, print_table, speedup
from engine.progress import Progress
from engine.readers import read_file
from engine.resources import RESOURCES

SIZES = (3_000, 30_000, 300_000)
RIVALLED_SIZES = {"docx": 300_000, "pdf": 30_000}  # pypdf would pass the cap on the longest
CAP = 30


def reading(path: Path) -> Callable[[], object]:
    read_file(str(RESOURCES / "self-test" / f"sample{path.suffix}"), Progress())
    return partial(read_file, str(path), Progress())


def python_docx(path: Path) -> Callable[[], object]:
    import docx

    return lambda: [paragraph.text for paragraph in docx.Document(str(path)).paragraphs]


# By extension: our work, and the peer's name and work. A PDF goes all the way to sentences.
RIVALS = {"docx": (reading, "python-docx", python_docx), "pdf": (sentences, "pypdf", bare_text)}


def growth(text: Path) -> Iterator[list[str]]:
    for extension in EXTENSIONS:
        timings = [measure(reading, copy_of(text, words, extension), cap=CAP) for words in SIZES]
        usual, long = timings[-2:]
        tenfold = f"{long.seconds / usual.seconds:.1f}" if usual and long else "–"
        yield [extension, *(cell(timing, CAP) for timing in timings), tenfold]


def beside_peer(path: Path) -> list[str]:
    own_work, peer, its_work = RIVALS[path.suffix[1:]]
    ours, theirs = (measure(work, path, cap=CAP) for work in (own_work, its_work))
    return [path.name, cell(ours, CAP), peer, cell(theirs, CAP), speedup(ours, [theirs], CAP)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, nargs="+", metavar="TEXT")
    parser.add_argument("--also", type=Path, nargs="+", default=[], help="Word or PDF files")
    options = parser.parse_args()
    for text in options.texts:
        header = [text.stem.title(), *(f"{words:,} words" for words in SIZES), "growth"]
        print_table(header, growth(text))
        print()
    rivalled = [(words, one) for one, words in RIVALLED_SIZES.items() if one in EXTENSIONS]
    files = [copy_of(text, *case) for case in rivalled for text in options.texts]
    header = ["file", "Skimlight", "peer", "the peer's", "speed over the peer's"]
    print_table(header, map(beside_peer, files + options.also))


if __name__ == "__main__":
    main()
