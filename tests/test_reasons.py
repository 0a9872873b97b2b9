import numpy as np

from engine.document import Block, Kind
from engine.messages import Message
from engine.ranking import Contribution, Ranking
from engine.reasons import circumstances, reasons
from engine.selection import Marks, select
from engine.settings import Length
from engine.steering import steer
from tests.core import analysis_of, scope_over, steered

PORT = [Block("Port", Kind.TITLE), "Anna left.", "She was cold.", "Anna left.", "Fog came."]


def test_reasons_are_measured_against_their_strongest_case_and_nil_ones_are_left_out():
    parts = {"Length": [-1, -4, 0], "Place": [8, 2, 0], "Names": [0, 3, 0]}
    contributions = (Contribution(Message(name), np.array(row)) for name, row in parts.items())
    ranking = Ranking.by_score(np.arange(3.0), *contributions)
    summary = select(steer(analysis_of(PORT), ranking), Length())
    found = [[(str(name), value) for name, value in reasons(summary, one)] for one in range(5)]
    assert found[1] == [("Place", 1), ("Length", -0.25)]
    assert found[2] == [("Names", 1), ("Place", 0.25), ("Length", -1)]
    assert found[0] == found[3] == found[4] == []


def test_everything_else_that_bears_on_a_sentence_is_told():
    ranked = steered(PORT, leaning=[1], focus="cold", scope=scope_over(PORT, 0, 3))
    summary = select(ranked, Length(), Marks(frozenset({2}), frozenset({3})))
    assert [list(map(str, circumstances(summary, one))) for one in range(5)] == [
        ["It is not body text, so it is picked only if you keep it."],
        ["The next sentence needs it to make sense."],
        ["You chose to keep it.", "It holds your focus words."],
        ["You chose to drop it.", "It repeats an earlier sentence."],
        ["It lies outside the part that is summarized."],
    ]
