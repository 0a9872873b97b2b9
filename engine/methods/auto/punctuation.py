"""The punctuation of each row, which the analysis's words leave out."""

from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Floats, Ints, bounds_of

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
STRETCH = 500_000  # characters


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
    codes = np.concatenate(
        [_codes(text[at : at + STRETCH]) for text in texts for at in range(0, len(text), STRETCH)]
    )
    spans = [analysis.sentences[sentence].spans for sentence in analysis.candidates.tolist()]
    shifts = bounds_of(np.array([len(text) for text in texts]))[analysis.row_documents]
    starts = shifts + [span[0][0] for span in spans]
    ends = shifts + [span[-1][1] for span in spans]
    # A page header inside a sentence is not its punctuation, so only the first span is counted.
    first_ends = shifts + [span[0][1] for span in spans]
    at = np.flatnonzero(codes != 0)
    rows = np.searchsorted(starts, at, side="right") - 1
    inside = (rows >= 0) & (at < first_ends[rows])
    cells = codes[at[inside]].astype(np.int64) * len(spans) + rows[inside]
    counts = np.bincount(cells, minlength=(len(MARKS) + 1) * len(spans)).reshape(-1, len(spans))
    endings = codes[ends - 1] == np.arange(len(MARKS) + 1)[:, None]
    return Punctuation(_by_name(counts), _by_name(endings))


def _codes(text: str) -> Ints:
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    return CODES.take(points, mode="clip")


def _by_name(by_code: np.ndarray) -> dict[str, Floats]:
    return dict(zip(MARKS, by_code[1:].astype(np.float32), strict=True))
