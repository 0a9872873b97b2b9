"""Count what the English lessons say about each word and pair."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.arrays import Floats, Ints
from engine.methods.auto.knowledge import Knowledge, Known, pair_keys
from engine.methods.auto.units import Units
from scripts.training.lessons import Lesson, Outcome

FEWEST_TEXTS_FOR_WORD, FEWEST_TEXTS_FOR_PAIR = 5, 8
APPEAL_DOUBT, CUE_DOUBT = 3, 20  # pseudo-counts that draw a rare unit's facts toward nothing


class Tally:
    """Sums by group of lessons, so that facts can be had without any one fold or genre."""

    def __init__(self, lessons: Sequence[Lesson], groups: Sequence[tuple[str, int]]) -> None:
        self._index = _index(lessons)
        self._columns = {lesson: self._index.columns(lesson.evidence) for lesson in lessons}
        sizes = len(self._index.names) + 1, len(self._index.pair_keys) + 1
        self._words = {group: np.zeros((7, sizes[0])) for group in groups}
        self._pairs = {group: np.zeros((5, sizes[1])) for group in groups}
        self._texts = Counter(groups)
        for lesson, group in zip(lessons, groups, strict=True):
            words, pairs = self._columns[lesson]
            evidence = lesson.evidence
            by_word = [*_sums(evidence.words, lesson.words, lesson), *_heading_sums(lesson)]
            self._words[group][:, words] += by_word
            self._pairs[group][:, pairs] += _sums(evidence.pairs, lesson.pairs, lesson)

    def knowledge(self, without: str | int | None = None) -> Knowledge:
        """The facts from all the lessons but those of one genre or fold."""
        groups = [group for group in self._texts if without not in group]
        texts = Counter[str]()
        for group in groups:
            texts[group[0]] += self._texts[group]
        shares = {group: 1 / (texts[group[0]] * len(texts)) for group in groups}
        tables = _facts(self._words, shares), _facts(self._pairs, shares)
        return Knowledge(self._index.names, self._index.pair_keys, *tables)

    def known(self, lesson: Lesson, knowledge: Knowledge) -> Known:
        return knowledge.at(*self._columns[lesson])


def _index(lessons: Sequence[Lesson]) -> Knowledge:
    """The words and pairs that enough texts hold, with no facts yet."""
    texts = Counter(name for lesson in lessons for name in set(lesson.evidence.words.names))
    names = sorted(name for name, count in texts.items() if count >= FEWEST_TEXTS_FOR_WORD)
    columns = {name: column for column, name in enumerate(names)}
    keys = []
    for lesson in lessons:
        words = np.array([columns.get(name, -1) for name in lesson.evidence.words.names])
        left, right = words[lesson.evidence.pairs.left], words[lesson.evidence.pairs.right]
        keys.append(pair_keys(left, right)[(left >= 0) & (right >= 0)])
    distinct, counts = np.unique(np.concatenate(keys), return_counts=True)
    return Knowledge(names, distinct[counts >= FEWEST_TEXTS_FOR_PAIR], np.empty(0), np.empty(0))


def _sums(units: Units, outcome: Outcome, lesson: Lesson) -> list[Floats | Ints]:
    """By unit: its presence, use in summaries, expected use, and its sentences' salience."""
    bands = np.log2(1 + units.counts**2).astype(np.int64)
    expected = (np.bincount(bands, outcome.taken) / np.bincount(bands).clip(1))[bands]
    weight = np.sqrt(units.counts)
    salience = units.unit_sums([lesson.salience[0]])[0] / weight.clip(1)
    return [units.counts > 0, outcome.taken, expected, salience, weight]


def _heading_sums(lesson: Lesson) -> Floats:
    headings, of = lesson.evidence.heading_words, lesson.evidence.heading_of
    of = of % len(headings.runs)
    rows = np.bincount(of, minlength=len(headings.runs))
    salience = np.bincount(of, lesson.salience[0], len(headings.runs)) / np.sqrt(rows.clip(1))
    return headings.unit_sums([salience, np.sqrt(rows)])


def _facts(sums: dict[tuple[str, int], Floats], shares: dict[tuple[str, int], float]) -> Floats:
    total = sum(sums[group] for group in shares)
    presence = sum(sums[group][0] * share for group, share in shares.items())
    appeal = np.log((total[1] + APPEAL_DOUBT) / (total[2] + APPEAL_DOUBT))
    cues = total[3::2] / (total[4::2] + CUE_DOUBT)
    facts = np.array([np.log1p(100 * presence), appeal, *cues], np.float32)
    facts[:, -1] = 0
    return facts
