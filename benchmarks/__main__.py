"""Every benchmark of speed in turn: python -m benchmarks DATA [PART...]

DATA holds `documents/` and `corpora/`, as docs/performance.md describes. The window's parts need a
screen or Xvfb, and `startup` needs scripts/freeze to have been run.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.corpora import corpus_names, load

NOVEL = "txt/war-and-peace-565k-words.txt"
BOOK = "pdf/book-352p-free-culture.pdf"


def write_russian(corpora: Path, path: Path) -> None:
    """There is no Russian book among the documents, so papers and news are laid end to end."""
    examples = (one for name in corpus_names(corpora) for one in load(corpora, name))
    texts = (text for one in examples if one.language == "ru" for text in one.texts)
    path.write_text("\n\n".join(texts), encoding="utf-8")


def parts(data: Path, russian: Path) -> dict[str, list[object]]:
    documents = data / "documents"
    novel, book = documents / NOVEL, documents / BOOK
    small = [*sorted(documents.glob("html/*")), *sorted(documents.glob("pdf/paper-*"))]
    in_russian = ("--language", "russian", "--sizes", 1000, 10_000, 100_000)
    return {
        "methods": ["speed", novel],
        "methods-russian": ["speed", russian, *in_russian],
        "measures": ["measures", novel],
        "measures-russian": ["measures", russian, "--sizes", 10_000, 100_000],
        "readers": ["readers", documents],
        "pdf": ["pdf", documents],
        "writers": ["writers", documents],
        "folders": ["folders", data / "corpora"],
        "hard-inputs": ["hard_inputs", novel],
        "window": ["window", novel, book, russian],
        "window-hard-inputs": ["window", "--hard", novel],
        "window-memory": ["window", "--memory", *small],
        "startup": ["startup", documents],
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", help="all of them, unless some are named")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        russian = Path(scratch, "russian.txt")
        write_russian(options.data / "corpora" / "eval", russian)
        known = parts(options.data, russian)
        if unknown := set(options.parts) - set(known):
            parser.error(f"{', '.join(unknown)}: choose among {', '.join(known)}")
        failed = 0
        for name in options.parts or known:
            print(f"\n## {name}\n", flush=True)
            module, *arguments = map(str, known[name])
            failed |= subprocess.call([sys.executable, "-m", f"benchmarks.{module}", *arguments])
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
