"""Count what makes a summary hard to read, which word overlap does not see. English only.

The tests here are patterns over the picked text, and share no list or code with any method:
- dangling: opens with a pronoun, demonstrative or connective, with no exceptions, and the sentence
  before it is not picked;
- unnamed: has "he", "she", "him", "his" or "her" anywhere with no capitalised word before it but
  the first, and the sentence before it is not picked;
- scraps: has fewer than five words;
- repeats: shares at least 0.7 of its and another pick's distinct words.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer

from benchmarks.corpora import load
from benchmarks.timing import print_table
from engine.analysis import Analysis, analyse
from engine.arrays import Bools
from engine.methods import METHODS
from engine.progress import Progress
from engine.readers import read_file
from engine.selection import select
from engine.settings import Length, Reading
from engine.steering import Steered, steer

CORPORA = ("news_cnn", "science_acl", "science_elife")
DANGLING = re.compile(
    r"\W*(he|she|it|they|his|her|its|their|this|that|these|those|such|however|but|yet|and|so|thus"
    r"|therefore|hence|moreover|furthermore|also|instead|then|meanwhile|nevertheless|in addition"
    r"|in contrast|as a result|for example|for instance|on the other hand)\b",
    re.IGNORECASE,
)
UNNAMED = re.compile(r"\W*\w[^A-Z]*\b(he|she|him|his|her)\b|\W*(He|She|His|Her)\b")
SCRAP = 5
ALIKE = 0.7


def faults(steered: Steered) -> Bools:
    """For each pick at 20%: whether it has each of the four faults."""
    analysis, summary = steered.analysis, select(steered, Length(20))
    picked = summary.selected[analysis.candidates]
    alone = np.append(False, ~picked[:-1])[picked]
    texts = [analysis.text_of(sentence) for sentence in analysis.candidates[picked]]
    return np.transpose(
        [
            alone & [bool(DANGLING.match(text)) for text in texts],
            alone & [bool(UNNAMED.match(text)) for text in texts],
            analysis.lengths[picked] < SCRAP,
            _repeats(texts),
        ]
    )


def thinnest_tenth(steered: Steered) -> float:
    """At 10%: the least that any tenth of the text gets, as a share of an even spread."""
    analysis = steered.analysis
    lengths = analysis.lengths
    tenths = (np.cumsum(lengths) - 1) * 10 // lengths.sum()
    picked = np.bincount(
        tenths, lengths * select(steered, Length(10)).selected[analysis.candidates]
    )
    return picked.min() / picked.mean()


def _repeats(texts: list[str]) -> Bools:
    words = CountVectorizer(binary=True, token_pattern=r"\w+").fit_transform(texts)
    shared = (words @ words.T).toarray()
    sizes = shared.diagonal()
    return np.tril(shared >= ALIKE * (sizes + sizes[:, None] - shared), -1).any(axis=1)


def rows(
    name: str, analyses: list[Analysis], methods: list[str], book: bool
) -> Iterator[list[str]]:
    for method in methods:
        ranked = [steer(one, METHODS[method].rank(one, Progress())) for one in analyses]
        shares = np.vstack([faults(one) for one in ranked]).mean(axis=0)
        thinnest = f"{thinnest_tenth(ranked[0]):.0%}" if book else "–"
        yield [name, f"`{method}`", *(f"{share:.1%}" for share in shares), thinnest]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="a folder of NAME.jsonl.xz files")
    parser.add_argument("books", type=Path, nargs="*")
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=["auto", "pagerank"])
    parser.add_argument("--limit", type=int, default=100, help="documents per corpus")
    options = parser.parse_args()
    table = []
    for name in CORPORA:
        analyses = [one.analysed() for one in load(options.corpora, name, options.limit)]
        table += rows(name.replace("_", " "), analyses, options.methods, book=False)
    for path in options.books:
        analysis = analyse([read_file(str(path), Progress())], Reading(), Progress())
        table += rows(path.stem, [analysis], options.methods, book=True)
    header = "texts", "method", "dangling", "unnamed", "scraps", "repeats", "thinnest tenth"
    print_table(header, table)


if __name__ == "__main__":
    main()
