"""A graph whose edges weigh as much as the heaviest column that their two rows share.

Each row goes through its columns from the heaviest down, and keeps the rows met so far as a set of
bits. Those that a column adds are joined to it by an edge of that column's weight.
"""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Ints
from engine.progress import Progress

WORDS = 64  # of 64 bits each: how many rows are looked for at a time


def edge_tallies(held: csr_array, weights: Ints, progress: Progress) -> tuple[Ints, Ints, Ints]:
    """Three lists that say: this row, at this weight, has so many edges."""
    by_weight = np.argsort(-weights, kind="stable")
    sizes = np.diff(held.indptr)
    rows = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]
    held, sizes = held[rows][:, by_weight].sorted_indices(), sizes[rows]
    firsts = held.indptr[:-1]
    reaching = np.searchsorted(-sizes, -np.arange(sizes.max(initial=0))).tolist()
    met_so_far = np.zeros(held.nnz, np.int64)
    for start in range(0, len(rows), 64 * WORDS):
        holders = _bit_sets(held[start : start + 64 * WORDS])
        met = np.zeros((len(rows), holders.shape[1]), np.uint64)
        for turn, row_count in enumerate(reaching):
            progress.step(start, len(rows))
            entries = firsts[:row_count] + turn
            met[:row_count] |= holders.take(held.indices[entries], axis=0)
            met_so_far[entries] += np.bitwise_count(met[:row_count]).sum(axis=1, dtype=np.uint16)
    counts = np.diff(met_so_far, prepend=0)
    counts[firsts] = met_so_far[firsts] - 1  # a row meets itself too
    return np.repeat(rows, sizes), weights[by_weight][held.indices], counts


def _bit_sets(held: csr_array) -> Ints:
    """By column: its rows, as bits."""
    rows, columns = held.tocoo().coords
    bits = np.zeros((held.shape[1], (held.shape[0] + 63) // 64), np.uint64)
    np.bitwise_or.at(bits, (columns, rows // 64), np.uint64(1) << (rows % 64).astype(np.uint64))
    return bits
