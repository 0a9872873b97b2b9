"""Each reader at one and ten times a size, and a long Word file beside python-docx.

    python -m benchmarks.readers DOCUMENTS

DOCUMENTS holds txt/ and docx/; the largest file in each is used. DOC needs LibreOffice to write.
"""

import argparse
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import measure, print_table
from engine.progress import Progress
from engine.readers import read_file
from engine.resources import RESOURCES
from tests.readers.files import SAVERS

WORDS = (40_000, 400_000)
CAP = 30
RUNS = 3


def skimlight(path: Path) -> Callable[[], object]:
    read_file(str(RESOURCES / "self-test" / f"sample{path.suffix}"), Progress())
    return partial(read_file, str(path), Progress())


def python_docx(path: Path) -> Callable[[], object]:
    import docx

    return lambda: [paragraph.text for paragraph in docx.Document(str(path)).paragraphs]


def seconds(prepare: Callable[[Path], Callable[[], object]], path: Path, runs: int = 1) -> float:
    timings = (measure(prepare, path, cap=CAP) for _ in range(runs))
    return min(timing.seconds if timing else float("inf") for timing in timings)


def largest(folder: Path) -> Path:
    return max(folder.iterdir(), key=lambda path: path.stat().st_size)


def save_copies(novel: Path, folder: Path) -> list[str]:
    """Write the novel's opening at each size in each format, and give the extensions."""
    paragraphs = [block.text for block in read_file(str(novel), Progress()).blocks]
    totals = list(accumulate(len(text.split()) for text in paragraphs))
    for words in WORDS:
        opening = paragraphs[: sum(total <= words for total in totals)]
        for extension, save in SAVERS.items():
            (folder / f"{words}.{extension}").write_bytes(save("A Novel", opening))
    if not (office := shutil.which("soffice")):
        return list(SAVERS)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [office, profile, "--headless", "--convert-to", "doc", *(f"{n}.odt" for n in WORDS)]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=10 * CAP)
    return [*SAVERS, "doc"]


def growth(folder: Path, extensions: list[str]) -> Iterator[tuple[str, ...]]:
    for extension in extensions:
        small, large = (seconds(skimlight, folder / f"{words}.{extension}") for words in WORDS)
        yield extension, f"{small:.3f}", f"{large:.3f}", f"{large / small:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", type=Path)
    documents = parser.parse_args().documents
    with TemporaryDirectory() as scratch:
        extensions = save_copies(largest(documents / "txt"), Path(scratch))
        header = ["format", *(f"{words:,} words, s" for words in WORDS), "growth"]
        print_table(header, growth(Path(scratch), extensions))
    word_file = largest(documents / "docx")
    ours, theirs = (seconds(reader, word_file, RUNS) for reader in (skimlight, python_docx))
    print()
    print_table(
        ["file", "Skimlight, s", "python-docx, s", "times as fast"],
        [(word_file.name, f"{ours:.3f}", f"{theirs:.3f}", f"{theirs / ours:.1f}")],
    )


if __name__ == "__main__":
    main()
