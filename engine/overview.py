"""A summary seen from afar: where its picks fall, and how long it takes to read."""

import numpy as np

from engine.arrays import Floats, Ints, bounds_of, ratio
from engine.locating import SpanIndex
from engine.selection import Summary

WORDS_A_MINUTE = 230
LINE_CHARACTERS = 85
PARAGRAPH_GAP = 0.5  # lines


def reading_minutes(words: int) -> int:
    return max(1, round(words / WORDS_A_MINUTE))


def spread(summary: Summary, bins: int) -> bytes:
    """How much is picked, from 0 to 255, of each of some equal stretches of all the documents."""
    ends = bounds_of(summary.analysis.all_lengths)
    return _covered(
        ends[summary.picks], ends[summary.picks + 1], np.linspace(0, ends[-1], bins + 1)
    )


def spread_in_column(summary: Summary, index: SpanIndex, edges: Floats) -> bytes:
    """The same for one document, between the positions that `column_edges` gives."""
    picked = summary.selected[index.sentences]
    return _covered(index.starts[picked], index.ends[picked], edges)


def column_edges(starts: list[int], bins: int) -> Floats:
    """Where a document whose blocks begin at `starts` divides into stretches of equal height."""
    return positions_in_column(starts, np.linspace(0, 1, bins + 1))


def positions_in_column(starts: list[int], shares: Floats | list[float]) -> Floats:
    """The positions that stand some shares of the way down a document."""
    positions = np.array(starts)
    lines = np.ceil(np.diff(positions) / LINE_CHARACTERS) + PARAGRAPH_GAP
    tops = np.concatenate(([0], lines.cumsum()))
    return np.interp(shares, tops / tops[-1], positions)


def neighbouring_pick(
    summary: Summary, index: SpanIndex, cursor: int, forwards: bool
) -> int | None:
    """The first pick that starts after a cursor or before it, going round all the documents."""
    picks = summary.picks
    if not len(picks):
        return None
    passed = index.sentences[
        : np.searchsorted(index.starts, cursor, "right" if forwards else "left")
    ]
    last = passed.max(initial=index.sentences.min(initial=len(summary.selected)) - 1)
    return int(picks[(np.searchsorted(picks, last, "right") - (not forwards)) % len(picks)])


def _covered(starts: Ints, ends: Ints, edges: Floats) -> bytes:
    if not len(starts):
        return bytes(len(edges) - 1)
    corners = np.column_stack((starts, ends)).ravel()
    so_far = bounds_of(ends - starts).repeat(2)[1:-1]
    shares = ratio(np.diff(np.interp(edges, corners, so_far)), np.diff(edges))
    return np.ceil(255 * shares.round(6)).astype(np.uint8).tobytes()
