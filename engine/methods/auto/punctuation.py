"""The punctuation of each row, which the analysis's words leave out."""

from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Floats, Ints, bounds_of, ranges
from engine.text.tokens import code_points
from engine.text.words import Runs

MARKS = {
    "stop": ".。…",
    "comma": ",，、",
    "colon": ":：",
    "semicolon": ";；",
    "question": "?？",
    "exclamation": "!！",
    "quote": '"“”„«»「」',
    "bracket": "()[]（）",
    "currency": "$€£¥₽₸₹",
    "percent": "%",
    "symbol": "=+<>|{}_/\\*^∑∈≤≥→",
}
STRETCH = 50_000  # characters


def _table() -> Ints:
    table = np.zeros(0x10000, np.uint8)
    for code, characters in enumerate(MARKS.values(), 1):
        table[[ord(character) for character in characters]] = code
    return table


CODES = _table()


class Punctuation(NamedTuple):
    """For each name in MARKS, by row: how many it holds, and 1 if it ends with one."""

    counts: dict[str, Floats]
    endings: dict[str, Floats]


def punctuation_of(analysis: Analysis) -> Punctuation:
    texts = [document.text for document in analysis.documents]
    stretches = (text[at : at + STRETCH] for text in texts for at in range(0, len(text), STRETCH))
    codes = np.concatenate([CODES.take(code_points(one), mode="clip") for one in stretches])
    spans, rows = analysis.sentences.spans, analysis.candidates
    shifts = bounds_of(np.array([len(text) for text in texts]))[analysis.row_documents]
    ends = shifts + spans.values[spans.bounds[rows + 1] - 1, 1]
    at = np.flatnonzero(codes != 0)
    # A page header inside a sentence is not its punctuation, so only the first span is counted.
    first, last = np.searchsorted(at, shifts[:, None] + spans.values[spans.bounds[rows]]).T
    marks = Runs(codes[at[ranges(first, last - first)]], bounds_of(last - first))
    cells = marks.values.astype(np.int64) * len(rows) + marks.rows
    counts = np.bincount(cells, minlength=(len(MARKS) + 1) * len(rows)).reshape(-1, len(rows))
    endings = codes[ends - 1] == np.arange(len(MARKS) + 1)[:, None]
    return Punctuation(_by_name(counts), _by_name(endings))


def _by_name(by_code: np.ndarray) -> dict[str, Floats]:
    return dict(zip(MARKS, by_code[1:].astype(np.float32), strict=True))
