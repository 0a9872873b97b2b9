"""Small hard texts, each with what a reader expects of the ranking."""

import pytest

from engine.methods import METHODS
from engine.selection import select
from engine.settings import Length
from engine.steering import steer
from tests.methods.texts import analysed, ranked

# The rest also go by position, length or a dictionary, which do tell such sentences apart.
BY_SHARED_WORDS = [
    "textrank",
    "bm25",
    "lcs",
    "pagerank",
    "lexrank",
    "groups",
    "sumbasic",
    "sumbasic-simple",
    "kl",
    "luhn",
    "lsa",
]


def summary_of(method, text, percent=20, focus=""):
    analysis = analysed(text)
    return select(steer(analysis, ranked(method, analysis), focus), Length(percent))


def picked(summary):
    return [summary.analysis.text_of(sentence) for sentence in summary.picks]


@pytest.mark.parametrize("method", BY_SHARED_WORDS)
@pytest.mark.parametrize(
    "text",
    [
        "Owls hunt voles. Copper conducts heat. Sailors mend nets. Pianos need tuning.",
        "It is what it is. And so it was. But then it was not. Or was it? So be it.",
    ],
    ids=["no shared words", "stop words only"],
)
def test_the_reader_is_told_when_the_method_cannot_tell_sentences_apart(method, text):
    summary = summary_of(method, text)
    assert any("could not tell" in str(note) for note in summary.notes)
    assert summary.picks.tolist() == [0]


# Methods that look for variety want the stray sentence, and `facts` sets short ones back.
@pytest.mark.parametrize(
    "method", ["textrank", "bm25", "lcs", "pagerank", "sumbasic-simple", "luhn"]
)
def test_forms_of_a_kazakh_word_count_as_one_so_the_stray_sentence_ranks_last(method):
    text = (
        "Кеше жаңбыр жауды. "
        "Қалада жаңа мектеп ашылды. Мектептің кітапханасы үлкен. Мектепке мың оқушы барады."
    )
    assert ranked(method, analysed(text, language="kk")).order[-1] == 0


@pytest.mark.parametrize("method", METHODS)
class TestEveryMethod:
    def test_one_sentence_comes_back_with_a_note(self, method):
        summary = summary_of(method, "The lighthouse was switched off last winter.")
        assert picked(summary) == ["The lighthouse was switched off last winter."]
        assert any("too short" in str(note) for note in summary.notes)

    def test_of_identical_sentences_the_first_is_picked_once(self, method):
        assert summary_of(method, "Keep the gate closed. " * 10, 90).picks.tolist() == [0]

    def test_everything_comes_back_in_order_at_full_length(self, method):
        text = "Stop. The dam holds nine million tonnes of water behind a wall. Why? It was cheap."
        assert " ".join(picked(summary_of(method, text, 100))) == text

    def test_a_focus_word_brings_its_sentence_in(self, method):
        text = (
            "The flat has two rooms. The rooms face the park. The park side of the flat is quiet. "
            "The deposit is not refundable. Both rooms in the flat are furnished."
        )
        assert "The deposit is not refundable." in picked(summary_of(method, text, focus="deposit"))

    def test_nothing_is_picked_from_the_references(self, method):
        body = "Bees prefer clover to rye. Clover strips doubled bee visits. Rye changed nothing."
        references = (
            "References\n"
            "Orlin, P. (2011). Bees and clover strips on farms. Journal of Bees, 4(2), 11-19.\n"
            "Tasker, L. (2015). Clover, rye and bee visits. Farm Letters, 9, 40-52."
        )
        assert " ".join(picked(summary_of(method, f"{body}\n\n{references}", 100))) == body
