import pytest

from engine import finding
from engine.progress import Progress


def found(text, wanted):
    return [text[start:end] for start, end in finding.find_all(text, wanted, Progress())]


@pytest.mark.parametrize(
    ("written", "typed"),
    [("Anna’s", "anna's"), ("«Ёлка»", '"елка"'), ("5\u00a0km–long", "5 KM-long"), ("[^a.\\]",) * 2],
)
def test_what_a_keyboard_types_finds_what_a_typesetter_wrote(written, typed):
    assert found(f"ab {written} ab", typed) == [written]


def test_nothing_typed_finds_nothing():
    assert found("Fog", "") == []


@pytest.mark.parametrize("stretch", [1, 2, 3, 5, 100])
def test_a_match_across_two_stretches_is_found_once(stretch, monkeypatch):
    monkeypatch.setattr(finding, "STRETCH", stretch)
    assert finding.find_all("baaaaaaabaaa", "aaa", Progress()) == [(1, 4), (4, 7), (9, 12)]
