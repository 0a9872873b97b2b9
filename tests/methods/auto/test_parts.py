"""The arithmetic of the method, against calculations on paper."""

import numpy as np
import pytest

from engine.methods.auto.coverage import Uncovered
from engine.methods.auto.evidence import gather
from engine.methods.auto.model import PATH
from engine.methods.auto.network import Network
from engine.methods.auto.order import Chains
from engine.methods.auto.pacing import paced
from engine.methods.auto.units import Units
from engine.progress import Progress
from engine.text.words import Runs
from tests.methods.texts import analysed


def evidence_of(*texts):
    return gather(analysed(*texts), Progress())


def test_pairs_join_neighbouring_words_and_never_cross_sentences():
    evidence = evidence_of("The owls hunt. The owl sleeps.")
    names, pairs = evidence.words.names, evidence.pairs
    found = [f"{names[pairs.left[id]]} {names[pairs.right[id]]}" for id in pairs.runs.values]
    assert found == ["the owl", "owl hunt", "the owl", "owl sleep"]
    assert pairs.size == 3


def test_each_document_introduces_its_words_anew():
    words = evidence_of("Owls hunt voles. Owls sleep.", "Owls nest.").words
    assert words.introduced(np.ones(words.size)).tolist() == [3, 1, 2]


def test_punctuation_is_counted_in_the_right_sentence_of_the_right_document():
    marks = evidence_of("Owls, bats, and moths fly. Do voles?", "Rent is $5, or 3%.").punctuation
    assert marks.counts["comma"].tolist() == [2, 0, 1]
    assert marks.counts["currency"].tolist() == [0, 0, 1]
    assert marks.endings["question"].tolist() == [0, 1, 0]


def test_each_further_occurrence_of_a_unit_is_worth_less():
    units = Units(Runs(np.array([0, 1, 0, 0, 2]), np.array([0, 3, 5])), 3, np.zeros(2, int))
    uncovered = Uncovered([(units, np.array([[0.8, 0.1, 0.3], [0.5, 0.2, 0.2]], np.float32))])
    assert uncovered.gains(1) == pytest.approx([0.8 + 0.1 + 0.4, 0.8 + 0.3])
    uncovered.cover(np.array([0]))
    assert uncovered.gains(1)[1] == pytest.approx(0.2 + 0.3)
    assert uncovered.gains(0.5)[1] == pytest.approx(0.4 + 0.3)


def test_units_of_two_kinds_are_told_apart_though_their_ids_are_the_same():
    first = Units(Runs(np.array([0, 0]), np.array([0, 1, 2, 2])), 1, np.zeros(3, int))
    second = Units(Runs(np.array([0, 0]), np.array([0, 0, 1, 2])), 1, np.zeros(3, int))
    uncovered = Uncovered([(first, np.array([[0.8], [0.5]])), (second, np.array([[0.2], [0.1]]))])
    uncovered.cover(np.array([0]))
    assert uncovered.gains(1)[1:] == pytest.approx([0.4 + 0.2, 0.2])


def test_a_leaning_row_pays_for_the_unpicked_rows_that_it_needs():
    chains = Chains(np.array([False, True, True, False]))
    gains, costs = np.array([1.0, 2, 9, 3]), np.array([10, 10, 10, 10])
    assert chains.rates(gains, costs, np.ones(4, bool)) == pytest.approx([0.1, 0.15, 0.4, 0.3])
    waiting = np.array([False, True, True, True])
    assert chains.rates(gains, costs, waiting) == pytest.approx([-1, 0.2, 0.55, 0.3])
    assert chains.with_needed(np.array([3, 2]), waiting).tolist() == [3, 1, 2]


def test_a_networks_parts_are_its_slopes_times_how_unusual_each_input_is():
    # relu(2a - b) + 3 relu(b - 5) + 1, with both inputs held within 0 and 4
    layers = [np.array([[2.0, -1, 0], [0, 1, -5]]), np.array([[1.0, 3, 1]])]
    network = Network(("a", "b"), np.zeros((2, 1)), np.ones((2, 1)), np.full((2, 1), 4), layers)
    outputs, parts = network.explained({"a": np.array([3, 0]), "b": np.array([2, 99])})
    assert outputs.tolist() == [[5, 1]]
    assert parts.T.tolist() == [[4, -1], [0, 0]]


def test_a_neglected_document_has_its_picks_brought_forward():
    texts = (" ".join(f"Crane {kind}{n} lifts crates." for n in range(10)) for kind in "ab")
    order = paced(evidence_of(*texts), np.arange(20)).tolist()
    # Its first tenth is due at 0.1 / 0.6 of the whole: after 3 of the 20 equal sentences.
    assert order[:4] == [0, 1, 2, 10]
    assert [row for row in order if row >= 10] == list(range(10, 20))


def test_the_model_is_small_and_holds_only_plain_arrays():
    assert PATH.stat().st_size < 2_000_000
    with np.load(PATH, allow_pickle=False) as stored:
        assert {array.dtype.kind for array in stored.values()} <= set("fuU")
