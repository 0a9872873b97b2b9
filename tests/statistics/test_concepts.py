import pytest

from engine.progress import Progress
from engine.statistics import concepts
from tests.methods.texts import analysed, concepts_of, generated_analysis


@pytest.mark.parametrize("solved_whole", [0, 300], ids=["iterated", "whole"])
@pytest.mark.parametrize("sentences", [58, 150], ids=["more terms", "more sentences"])
def test_concepts_are_the_leading_part_of_the_svd(solved_whole, sentences, monkeypatch):
    monkeypatch.setattr(concepts, "SOLVED_WHOLE", solved_whole)
    analysis = generated_analysis(0, sentences)
    found = concepts.concepts(analysis, Progress())
    for ours, expected in zip(found, concepts_of(analysis), strict=True):
        assert ours == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("It is. It was.", 0),
        ("The owl. An owl.", 1),
        (" ".join(f"And w{i}x!" for i in range(80)), 50),
    ],
    ids=["no terms", "one term", "eighty as strong"],
)
def test_there_are_never_more_than_the_text_has_or_than_fifty(text, count):
    assert len(concepts.concepts(analysed(text), Progress()).strengths) == count
