"""The values printed by Mussina, Aubakirov and Trigo (2018)."""

import math

import numpy as np
import pytest

from engine.methods import lcs, textrank
from engine.methods.graphs.strong_edges import rank_by_strong_edges
from engine.progress import Progress
from engine.statistics.ngrams import ngrams
from engine.statistics.pairs import Tile
from tests.methods.texts import analysed

SENTENCES = {
    2: "Подземные толчки зафиксированы 10 апреля в 16:28 по времени Астаны.",
    4: "Энергетический класс землетрясения 14,5.",
    5: "Магнитуда - 6,8, глубина залегания - 20 километров.",
    9: "Подземные толчки зафиксированы в 23:31 по времени Астаны.",
    11: "Энергетический класс толчков - 10,2, глубина залегания - 5 километров.",
}
STRONG_PAIRS = [(2, 9), (4, 11), (5, 11), (3, 10), (8, 10)]
WEAK_PAIRS = [(1, 2), (1, 3), (1, 6), (2, 11), (6, 7), (7, 8), (9, 11)]  # the paper names none
WEIGHTS = {
    "textrank": [
        3.239,
        1.211,
        1.439,
        1.848,
        1.855,
        0.278,
        0.377,
        0.326,
        0.384,
        0.313,
        0.378,
        0.403,
    ],
    "bm25": [13.663, 4.11, 5.48, 6.168, 6.556, 1.225, 1.133, 1.225, 1.234, 0.814, 0.769, 1.048],
    "lcs": [30, 20, 17, 22, 15, 13, 6, 6, 13, 6, 13, 6],
}


@pytest.mark.parametrize(
    ("pair", "sizes", "shared", "weight", "characters"),
    [
        ((2, 9), [30, 20], 9, 3.239, 30),
        ((4, 11), [10, 30], 3, 1.211, 20),
        ((5, 11), [20, 30], 4, 1.439, 17),
    ],
)
def test_edge_weights_match_table_1(pair, sizes, shared, weight, characters):
    analysis = analysed(" ".join(SENTENCES[number] for number in pair), language="ru")
    index = ngrams(analysis, Progress())
    (tile,) = textrank.edges(analysis, Progress())
    assert index.sizes.tolist() == sizes
    assert index.held.shape[1] == shared
    assert math.floor(tile.values.sum() * 1000) / 1000 == weight
    assert lcs.characters(analysis, index).max() == characters


def ranking_from(weights):
    earlier, later = np.array(STRONG_PAIRS + WEAK_PAIRS).T - 1
    return rank_by_strong_edges(lambda _: [Tile(earlier, later, np.array(weights, float))], 11)


def test_scores_match_the_worked_ranking():
    expected = [0, 3.239, 1.848, 1.211, 1.439, 0, 0, 1.855, 3.239, 3.703, 2.65]
    assert ranking_from(WEIGHTS["textrank"]).scores == pytest.approx(expected)


@pytest.mark.parametrize("method", WEIGHTS)
def test_every_weight_gives_the_papers_summary(method):
    assert sorted(ranking_from(WEIGHTS[method]).order[:4] + 1) == [2, 9, 10, 11]
