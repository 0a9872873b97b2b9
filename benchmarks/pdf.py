"""Time a long PDF from file to sentences beside pypdf's bare text, and its highlighted copy.

python -m benchmarks.pdf DATA_DIR, where the longest PDF in DATA_DIR or below it is the book.
"""

import argparse
import logging
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdf
import pypdfium2 as pdfium

from benchmarks.timing import Prepare, Timing, measure, print_table
from engine.analysis import analyse
from engine.pipeline import summarize
from engine.progress import Progress
from engine.readers import read_file
from engine.resources import RESOURCES
from engine.settings import Reading, Settings
from engine.writers.pdf_highlights import highlight

CAP = 30  # seconds
SHARES = (0.25, 0.5, 1, 2)


def bare_text(path: Path) -> Callable[[], object]:
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    return lambda: [page.extract_text() for page in pypdf.PdfReader(path).pages]


def sentences(path: Path) -> Callable[[], object]:
    def work(path: Path) -> object:
        return analyse([read_file(str(path), Progress())], Reading(), Progress())

    work(RESOURCES / "self-test" / "sample.pdf")
    return lambda: work(path)


def highlighted_copy(path: Path) -> Callable[[], object]:
    document = read_file(str(path), Progress())
    summary = summarize([document], Settings(method="textrank"), Progress())
    picks = [summary.analysis.sentences[pick].spans for pick in summary.picks]
    return lambda: highlight(path.read_bytes(), document, picks, Progress())


def fastest(prepare: Prepare, path: Path) -> Timing:
    """A run past the cap counts as the cap."""
    return measure(prepare, path, cap=CAP) or Timing(CAP, 0)


def page_count(path: Path) -> int:
    try:
        return len(pdfium.PdfDocument(path))
    except pdfium.PdfiumError:
        return 0


def comparison(book: Path) -> Iterator[tuple[object, ...]]:
    peer, ours, copy = (fastest(one, book) for one in (bare_text, sentences, highlighted_copy))
    yield "pypdf, bare text", f"{peer.seconds:.2f}", ""
    yield "file to sentences", f"{ours.seconds:.2f}", f"{peer.seconds / ours.seconds:.1f}x as fast"
    yield (
        "highlighted copy",
        f"{copy.seconds:.2f}",
        f"{copy.seconds / ours.seconds:.1f}x the reading",
    )


def growth(book: Path) -> Iterator[tuple[object, ...]]:
    """Shorter and longer books, made from this one's pages."""
    source = pdfium.PdfDocument(book)
    with TemporaryDirectory() as folder:
        for share in SHARES:
            count, path = round(share * len(source)), Path(folder, f"{share}.pdf")
            made = pdfium.PdfDocument.new()
            made.import_pages(source, [page % len(source) for page in range(count)])
            made.save(path)
            seconds, megabytes = fastest(sentences, path)
            yield count, f"{seconds:.2f}", f"{1000 * seconds / count:.1f}", round(megabytes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    book = max(parser.parse_args().data.rglob("*.pdf"), key=page_count)
    print_table(
        (f"{book.name}, {page_count(book)} pages", "CPU seconds", "ratio"), comparison(book)
    )
    print()
    print_table(("pages", "CPU seconds", "ms a page", "peak MB"), growth(book))


if __name__ == "__main__":
    main()
