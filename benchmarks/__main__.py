"""Every benchmark of speed in turn: python -m benchmarks DATA [PART...]

DATA holds `documents/` and `corpora/`, as docs/performance.md describes. The window's parts need a
screen or Xvfb, and `startup` needs scripts/freeze to have been run.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

NOVEL = "txt/war-and-peace-565k-words.txt"
BOOK = "pdf/book-352p-free-culture.pdf"
WORD_FILE = "docx/handbook-872p.docx"


def parts(data: Path, english: Path, russian: Path) -> dict[str, list[object]]:
    documents = data / "documents"
    novel, book = documents / NOVEL, documents / BOOK
    small = [*sorted(documents.glob("html/*")), *sorted(documents.glob("pdf/paper-*"))]
    in_russian = ("--language", "russian", "--sizes", 1000, 10_000, 100_000, 300_000)
    return {
        "methods": ["speed", english],
        "methods-russian": ["speed", russian, *in_russian],
        "methods-novel": ["speed", novel, "--methods", "auto"],
        "measures": ["measures", english],
        "measures-russian": ["measures", russian, "--sizes", 10_000, 100_000],
        "readers": ["readers", english, russian, "--also", documents / WORD_FILE],
        "pdf": ["pdf", documents],
        "writers": ["writers", english, russian],
        "folders": ["folders", data / "corpora"],
        "hard-inputs": ["hard_inputs", novel],
        "window": ["window", novel, book, russian],
        "window-hard-inputs": ["window", "--hard", novel],
        "window-memory": ["window", "--memory", *small],
        "startup": ["startup", documents],
    }


def run(module: object, *arguments: object) -> int:
    """In a process of its own, so that no part's memory counts toward another's."""
    return subprocess.call([sys.executable, "-m", f"benchmarks.{module}", *map(str, arguments)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", help="all of them, unless some are named")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        known = parts(options.data, Path(scratch, "english.txt"), Path(scratch, "russian.txt"))
        if unknown := set(options.parts) - set(known):
            parser.error(f"{', '.join(unknown)}: choose among {', '.join(known)}")
        failed = run("texts", options.data / "corpora" / "eval", scratch)
        for name in options.parts or known:
            print(f"\n## {name}\n", flush=True)
            start = time.monotonic()
            failed |= run(*known[name])
            print(f"{name} took {time.monotonic() - start:.0f} s", file=sys.stderr)
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
