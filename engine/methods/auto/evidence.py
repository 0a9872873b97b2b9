"""Everything that the method observes in a text, gathered once for its later steps."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools, Floats, Ints
from engine.document import Kind
from engine.methods.auto.cues import cue_words
from engine.methods.auto.layout import Layout, layout_of
from engine.methods.auto.punctuation import Punctuation, punctuation_of
from engine.methods.auto.units import Pairs, Units, Words, pairs_of, words_of
from engine.progress import Progress
from engine.text.words import Runs

STRETCHES = 12  # of the text, over which a word's spread is measured
FAMILIAR_LENGTH = 10_000  # words; few of the training texts are longer
LABEL = re.compile(r"\w|[ivx]+")


@dataclass(frozen=True, eq=False)
class Evidence:
    """`capitals` goes by occurrence of a word; `numbers` and `in_title` by word; `cues` by row.

    `heading_words` has a row for each heading and a last, empty one; `heading_of` maps rows to it.
    """

    english: bool
    words: Words
    pairs: Pairs
    layout: Layout
    punctuation: Punctuation
    capitals: Bools
    numbers: Floats
    in_title: Floats
    heading_words: Units
    heading_of: Ints
    cues: dict[str, Floats]
    heading_cues: dict[str, Floats]

    def __len__(self) -> int:
        return len(self.sizes)

    @property
    def sizes(self) -> Ints:
        return self.words.runs.sizes

    @property
    def scale(self) -> float:
        """What shrinks a longer text to a familiar length, at which counts mean what they did."""
        return min(1, FAMILIAR_LENGTH / len(self.words.runs.values))

    @cached_property
    def opens_properly(self) -> Bools:
        """By row: whether it starts with a capital or a figure, perhaps after a list's label."""
        starts = self.words.runs.bounds[:-1]
        first = self.words.runs.values[starts]
        opens: Bools = self.capitals[starts] | (self.numbers[first] > 0)
        rows = np.flatnonzero(~opens & self.capitals[starts + (self.sizes > 1)])
        opens[rows] = [bool(LABEL.fullmatch(self.words.names[word])) for word in first[rows]]
        return opens

    @cached_property
    def spread(self) -> Floats:
        """By word: the logarithm of one more than the number of stretches that hold it."""
        found = np.zeros((STRETCHES, self.words.size), bool)
        for row, words in zip(
            found, np.array_split(self.words.runs.values, STRETCHES), strict=True
        ):
            row[words] = True
        return np.log1p(found.sum(axis=0, dtype=np.float32))

    def log_counts(self, counts: np.ndarray) -> Floats:
        """The logarithm of one more than each count, as it would be at a familiar length."""
        counts = counts.astype(np.float32)
        if self.scale < 1:
            counts = self.scale * counts + (1 - self.scale) * np.minimum(counts, 1)
        return np.log(counts + 1)

    def heading_sums(self, by_word: list[Floats]) -> Floats:
        """For each array by word, by row: its sum over the words of the row's heading."""
        return self.heading_words.row_sums(by_word)[:, self.heading_of]


def gather(analysis: Analysis, progress: Progress) -> Evidence:
    words = words_of(analysis)
    layout = layout_of(analysis)
    pairs = pairs_of(words)
    progress.step(1, 8)
    initials = np.array(analysis.vocabulary.spellings, "U1")
    numbers = np.zeros(words.size, np.float32)
    numbers[words.of[np.strings.isdigit(initials)]] = 1
    heading_words = _heading_words(analysis, words)
    heading_of = np.where(
        layout.headings < 0, -1, np.searchsorted(analysis.headings, layout.headings)
    )
    titles = analysis.sentences.kinds[analysis.headings] == Kind.TITLE
    in_title = heading_words.unit_sums([np.append(titles, False)])[0] > 0
    cues = cue_words(analysis, words)
    by_word = list(cues.values())
    return Evidence(
        all(language.code == "en" for language in analysis.languages),
        words,
        pairs,
        layout,
        punctuation_of(analysis),
        np.strings.isupper(initials)[analysis.words.values],
        numbers,
        in_title * words.is_term,
        heading_words,
        heading_of,
        dict(zip(cues, words.row_sums(by_word), strict=True)),
        dict(zip(cues, heading_words.row_sums(by_word)[:, heading_of], strict=True)),
    )


def _heading_words(analysis: Analysis, words: Words) -> Units:
    runs = analysis.all_words.take(analysis.headings)
    runs = Runs(words.of[runs.values], np.append(runs.bounds, runs.bounds[-1]))
    return Units(runs, words.size, np.zeros(len(runs), np.int64))
