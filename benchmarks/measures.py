"""Time each measure on a 20% summary of the opening of one long text.

Each cell is CPU milliseconds: the first call on a text, then a call after the slider has moved.
The last row is the longest that any of them went without a chance to cancel.
"""

import argparse
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from benchmarks.speed import WARM_UP, opening
from benchmarks.timing import print_table
from engine.measures.coverage import coverage_curve, term_coverage
from engine.measures.density import keyword_densities
from engine.measures.divergence import divergences
from engine.measures.facts import dates_and_figures_kept
from engine.measures.latent import latent_similarities
from engine.measures.missing import missing
from engine.measures.repetition import repetition
from engine.measures.retention import retention
from engine.measures.rouge import rouge
from engine.outline import outline
from engine.pipeline import summarize
from engine.progress import Progress
from engine.readers.plain import from_text
from engine.selection import Summary, select
from engine.settings import Length, Settings

SIZES = (10_000, 100_000, 500_000)
CAP = 120  # CPU seconds for the whole run

Case = Callable[[Summary, Progress], object]


def against_its_end(summary: Summary, progress: Progress) -> object:
    text = summary.analysis.documents[0].text
    return rouge(summary, text[-len(text) // 20 :], progress)


CASES: dict[str, Case] = {
    "term coverage": term_coverage,
    "divergences": divergences,
    "keyword density": lambda summary, progress: keyword_densities(summary, progress, None),
    "dates and figures": dates_and_figures_kept,
    "repetition": repetition,
    "main topic, term significance": latent_similarities,
    "retention": retention,
    "ROUGE, against 5% of the text": against_its_end,
    "coverage curve": coverage_curve,
    "what is missing": missing,
    "picks per section": lambda summary, _: outline(summary.analysis).counts(summary.picks),
}


class Watch(Progress):
    """Notes the time of each step, and ends a run that is past its cap."""

    def __init__(self) -> None:
        super().__init__()
        self.times = [time.process_time()]

    def step(self, done: float, total: float) -> None:
        self.times.append(time.process_time())
        if self.times[-1] > CAP:
            raise SystemExit(f"Stopped after {CAP} s.")


def summary_of(text: str) -> Summary:
    return summarize([from_text(text, Progress())], Settings(method="sumbasic"), Progress())


def column(text: str) -> list[str]:
    first = summary_of(text)
    moved = select(first.steered, Length(21))
    cells, longest = [], 0.0
    for case in CASES.values():
        first.analysis._derived.clear()  # so that no case profits from the one before
        spent = []
        for summary in (first, moved):
            watch = Watch()
            case(summary, watch)
            watch.step(1, 1)
            spent.append(watch.times[-1] - watch.times[0])
            longest = max(longest, *(b - a for a, b in pairwise(watch.times)))
        cells.append(f"{spent[0] * 1000:.0f} / {spent[1] * 1000:.2f}")
    return [*cells, f"{longest * 1000:.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="a long text in UTF-8")
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES, metavar="WORDS")
    options = parser.parse_args()
    for case in CASES.values():
        case(summary_of(WARM_UP["english"]), Progress())
    columns = [column(opening(options.text, words)) for words in options.sizes]
    print_table(
        ["measure", *(f"{words:,} words" for words in options.sizes)],
        zip([*CASES, "longest wait to cancel"], *columns, strict=True),
    )


if __name__ == "__main__":
    main()
