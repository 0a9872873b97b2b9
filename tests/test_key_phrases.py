import pytest

from engine import key_phrases as module
from engine.key_phrases import key_phrases
from engine.progress import Progress
from tests.core import analysis_of


def phrases(text, language="en", most=10):
    return key_phrases(analysis_of(text.split("\n"), language=language), most, Progress())


def test_names_and_phrases_beat_verbs_and_everyday_words_that_are_said_more_often():
    text = (
        "One day they took the ferry to Port Halvik. One man took time to carry 12 things. "
        "They took one way and had to carry 12 more. Low-interest loans took time. "
        "One year Port Halvik had to carry the low-interest loans."
    )
    assert set(phrases(text, most=2)) == {"low-interest loans", "Port Halvik"}
    assert not {"one", "took", "carry", "12"} & {*" ".join(phrases(text)).lower().split()}


def test_a_phrase_runs_across_of_but_not_across_punctuation():
    text = "Ask the Bank of England. See the Bank of England. Buy salt, copper. Sell salt, copper."
    assert sorted(phrases(text)) == ["Bank of England", "copper", "salt"]


def test_a_person_is_offered_once():
    text = "We met Vera Quill. Then Quill's cart came. They paid Quill. All like Quill and Vera."
    assert [one for one in phrases(text) if one[0].isupper()] == ["Quill"]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "ru",
            "Атомный вес оказался велик. Он оказался прав об атомном весе. Так оказалось быстро.",
            "атомный вес",
        ),
        (
            "kk",
            "Теңіздің тартылғаны болды. Бұл теңіз үлкен болды. Олар теңізге барған болды.",
            "теңіз",
        ),
        ("de", "Der Hafen wächst schnell. Er wächst schnell. Am Hafen wächst es schnell.", "Hafen"),
        (
            "fr",
            "L'énergie solaire progresse. Il progresse. On aime l'énergie solaire.",
            "énergie solaire",
        ),
        ("zh", "新地铁站开通。他去新地铁站。", "新地铁站"),
    ],
)
def test_other_languages_give_their_nouns_too(language, text, expected):
    assert phrases(text, language)[0] == expected


def test_a_text_of_stop_words_and_figures_has_none():
    assert phrases("It is. So it was, in 1999.") == []


def test_a_long_text_is_sampled_from_end_to_end(monkeypatch):
    monkeypatch.setattr(module, "SAMPLE", 100)
    lines = [f"The {noun} took {number}." for noun in ("crane", "ferry") for number in range(100)]
    assert sorted(phrases("\n".join(lines))) == ["crane", "ferry"]
