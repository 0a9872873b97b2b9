"""What holds for every row of the table of methods, so that a new one is tested for free."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.analysis import analyse
from engine.methods import METHODS
from engine.progress import CancelledError, Progress
from engine.readers.plain import from_text
from engine.selection import select
from engine.settings import Length, Reading, Unit
from engine.steering import steer
from tests.methods.texts import analysed, generated, generated_analysis, ranked

every_method = pytest.mark.parametrize("method", METHODS)

WORDS = st.sampled_from(
    [
        "owl",
        "owls",
        "hunt",
        "Vole",
        "river",
        "the",
        "of",
        "It",
        "3.7%",
        "1998",
        "well-known",
        "🏆",
        "мост",
        "地铁",
    ]
)
SENTENCES = st.builds(
    lambda words, end: " ".join(words).capitalize() + end,
    st.lists(WORDS, min_size=1, max_size=8),
    st.sampled_from([". ", "? ", ".\r\n", ".\n\n", "\n\n"]),
)
TEXTS = st.lists(st.lists(SENTENCES, min_size=1, max_size=10).map("".join), min_size=1, max_size=3)

DEGENERATE = {
    "one word": ["Owls"],
    "one term": ["The owl. An owl. Owl, owl. It is an owl."],
    "one sentence": ["The lighthouse was switched off last winter."],
    "stop words only": ["It is what it is. And so it was. But then it was not. Or was it?"],
    "all equal": ["Keep the gate closed. " * 10],
    "numbers only": ["1 2 3. 4 5 6. 1 2 7."],
    "no shared words": ["Owls hunt voles. Copper conducts heat. Sailors mend nets."],
    "an empty document among others": ["", "Owls hunt voles. Owls sleep.", "It is."],
    "the same document twice": ["Owls hunt voles. Owls sleep."] * 2,
    "hundreds of unrelated lines": [" ".join(f"And w{i}x!" for i in range(400))],
    "hundreds of near copies": [" ".join(f"The board paid crane {i} in full." for i in range(400))],
}


def assert_sound(ranking, analysis):
    assert sorted(ranking.order) == list(range(len(analysis)))
    assert ranking.contributions
    for values in (ranking.scores, *(reason.values for reason in ranking.contributions)):
        assert values.shape == (len(analysis),)
        assert np.isfinite(values).all()


def assert_only_grows(steered):
    for unit in Unit:
        picks = [set(select(steered, Length(amount, unit)).picks) for amount in (1, 3, 20, 50, 100)]
        assert picks[0]
        assert all(map(set.issubset, picks, picks[1:]))


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(TEXTS, st.booleans())
def test_every_candidate_is_ranked_once_and_longer_summaries_contain_shorter_ones(texts, synonyms):
    assume(any(character.isalnum() for character in "".join(texts)))
    documents = [from_text(text, Progress()) for text in texts]
    analysis = analyse(documents, Reading("en", synonyms), Progress())
    for method in METHODS:
        ranking = ranked(method, analysis)
        assert_sound(ranking, analysis)
        steered = steer(analysis, ranking)
        assert_only_grows(steered)
        for sentence in select(steered, Length(50)).picks:
            text = documents[analysis.document_of[sentence]].text
            spanned = " ".join(text[a:b] for a, b in analysis.sentences[sentence].spans)
            assert spanned.split() == analysis.text_of(sentence).split()
            assert spanned == spanned.strip()


@pytest.mark.parametrize("texts", DEGENERATE.values(), ids=DEGENERATE)
def test_degenerate_texts_give_a_summary_with_finite_scores(texts):
    analysis = analysed(*texts)
    for method in METHODS:
        ranking = ranked(method, analysis)
        assert_sound(ranking, analysis)
        assert_only_grows(steer(analysis, ranking))


@every_method
def test_several_documents_all_reach_a_summary_of_half_their_length(method):
    analysis = analyse([generated(seed, 20) for seed in (0, 3, 6)], Reading("en"), Progress())
    picks = select(steer(analysis, ranked(method, analysis)), Length(50)).picks
    assert set(analysis.document_of[picks]) == {0, 1, 2}


@every_method
def test_cancelling_stops_the_work_and_spoils_nothing_for_the_next_job(method):
    class CancelledAtLastStep(Progress):
        def __init__(self, last):
            super().__init__()
            self.steps, self.last = 0, last

        def step(self, done, total):
            assert 0 <= done <= total
            self.steps += 1
            self.cancelled = self.steps == self.last
            super().step(done, total)

    counting = CancelledAtLastStep(None)
    expected = METHODS[method].rank(generated_analysis(1), counting).order
    for last in ((counting.steps + 1) // 2, counting.steps):
        analysis = generated_analysis(1)
        with pytest.raises(CancelledError):
            METHODS[method].rank(analysis, CancelledAtLastStep(last))
        assert ranked(method, analysis).order.tolist() == expected.tolist()


def results():
    analyses = generated_analysis(3), analysed(*DEGENERATE["hundreds of near copies"])
    rankings = [ranked(method, analysis) for analysis in analyses for method in METHODS]
    return [[ranking.order.tolist(), ranking.scores.round(9).tolist()] for ranking in rankings]


def test_a_process_with_another_hash_seed_gives_the_same_result():
    seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    code = "from tests.methods.test_every_method import *; print(json.dumps(results()))"
    output = subprocess.check_output(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": seed},
    )
    assert json.loads(output) == results()
