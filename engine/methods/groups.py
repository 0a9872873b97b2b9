"""The next step that Mussina, Aubakirov and Trigo (2018) propose: a sentence from each group."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from engine.analysis import Analysis
from engine.arrays import Ints
from engine.messages import Message
from engine.methods import textrank
from engine.methods.graphs.strong_edges import strong_above
from engine.progress import Progress
from engine.ranking import Contribution, Ranking
from engine.statistics.keywords import keywords
from engine.statistics.ngrams import ngrams
from engine.statistics.placement import places_within
from engine.statistics.word_classes import numbers, per_row

GRAIN = 10**8  # weights that agree to this many parts are equal


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    """Go round the groups, largest first, taking from each its sentence with the most keywords."""
    wanted = [keyword.ngram for keyword in analysis.derived(keywords, progress)]
    held = analysis.derived(ngrams, progress).held[:, wanted].sum(axis=1).astype(float)
    figures = per_row(analysis, analysis.derived(numbers, progress)) > 0
    group = _groups(analysis, progress)
    size = np.bincount(group)[group]

    by_group = np.lexsort((~figures, -held, group))
    turn = np.empty(len(analysis), np.int64)
    turn[by_group] = places_within(group[by_group])
    reasons = (
        Contribution(Message("holds key phrases"), held),
        Contribution(Message("holds figures"), figures.astype(float)),
        Contribution(
            Message("is among the best of a group of like sentences"), (size - 1) / (turn + 1)
        ),
    )
    return Ranking(np.lexsort((group, -size, turn)), held, reasons)


def _groups(analysis: Analysis, progress: Progress) -> Ints:
    """By row: its group's first row. A sentence joins its heaviest edge, if that is strong."""
    count = len(analysis)
    # The weight and then the other end's earliness make one number, so one maximum finds both.
    heaviest, total, edge_count = np.zeros(count, np.int64), 0.0, 0
    for tile in textrank.edges(analysis, progress):
        keys = (tile.values * GRAIN + 0.5).astype(np.int64) * count
        tile.fold(
            np.maximum, heaviest, keys + (count - 1 - tile.later), keys + (count - 1 - tile.earlier)
        )
        total += float(tile.values.sum())
        edge_count += tile.pair_count
    joining = np.flatnonzero(heaviest // count > strong_above(total, edge_count) * GRAIN + 0.5)
    partners = count - 1 - heaviest[joining] % count
    links = coo_array((np.ones(len(joining)), (joining, partners)), (count, count))
    labels = connected_components(links, directed=False)[1]
    return np.unique(labels, return_index=True)[1][labels]
