import numpy as np
import pytest
from rouge_score.rouge_scorer import RougeScorer

from engine.measures import rouge as module
from engine.measures.rouge import rouge
from engine.progress import CancelledError, Progress
from engine.resources import RESOURCES
from engine.settings import Length
from tests.measures.summaries import generated, summary_of, written

SAMPLE = (RESOURCES / "samples" / "en.txt").read_text(encoding="utf-8")


def assert_equals_the_package(summary, reference):
    text = " ".join(map(summary.analysis.text_of, summary.picks))
    scores = RougeScorer(["rouge1", "rouge2", "rougeL"]).score(reference, text)
    expected = [value for score in scores.values() for value in score]
    assert list(rouge(summary, reference).values()) == pytest.approx(expected)


@pytest.mark.parametrize(
    "reference",
    [
        SAMPLE[1000:2500],
        "Field’s well-known CABLE cost £350,000 (3.7%)—in_1856… and took¹ ten days™!",
        "cable",
        "zebras",
        "",
        " ?! ",
    ],
    ids=range(6),
)
def test_english_scores_equal_those_of_rouge_score(reference):
    assert_equals_the_package(summary_of(SAMPLE.split("\n"), length=Length(30)), reference)


@pytest.mark.parametrize("strip", [1, 7, 64])
def test_rouge_l_is_the_same_in_strips_of_any_width(strip, monkeypatch):
    monkeypatch.setattr(module, "STRIP", strip)
    summary = summary_of(written(generated(strip)), length=Length(70))
    assert_equals_the_package(summary, "\n".join(written(generated(0))))


@pytest.mark.parametrize(
    ("language", "text", "reference"),
    [
        ("ru", "Новый кран поднял ещё.", "НОВЫ\u0418\u0306 кра\u00adн, еще"),
        ("kk", "Жаңа көпір биыл ашылды.", "жаңа көпір ашылды"),
        ("en", "मैं किताब रोज़ पढ़ता", "मैं किताब पढ़ता"),
        ("en", "我爱看书。", "我爱书"),
    ],
)
def test_other_scripts_give_values_worked_on_paper(language, text, reference):
    # Four words against three of them in order; one of the three pairs is one of the two.
    values = rouge(summary_of([text], language=language), reference)
    assert list(values.values()) == pytest.approx(
        [3 / 4, 1, 6 / 7, 1 / 3, 1 / 2, 2 / 5, 3 / 4, 1, 6 / 7]
    )


def test_an_empty_summary_scores_zero():
    assert set(rouge(summary_of(["Cargo rose."], []), "Cargo rose.").values()) == {0}


def test_the_longest_common_subsequence_can_be_cancelled():
    progress = Progress()
    progress.cancel()
    with pytest.raises(CancelledError):
        module.longest_common_subsequence(np.arange(9), np.arange(9), progress)
