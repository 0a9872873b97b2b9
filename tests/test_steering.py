import numpy as np
import pytest

from engine.document import Block, Kind
from engine.ranking import Ranking
from engine.settings import Scope
from engine.steering import steer
from tests.core import analysis_of, of_lengths, scope_over, steered

PORT = ["Fog came.", "The crane rose.", "Fares froze.", "Cranes, cranes!", "Crane fares fell."]


def notes(result):
    return [str(note) for note in result.notes]


def test_equal_scores_go_to_the_earlier_sentence_whatever_the_rounding():
    assert Ranking.by_score(np.array([0.3, 0.1 + 0.2, 0.4])).order.tolist() == [2, 0, 1]


def test_more_distinct_focus_terms_come_first_and_the_rest_keep_their_order():
    result = steered(PORT, [0, 2, 1, 3, 4], focus="the cranes, a crane and fare")
    assert result.order.tolist() == [4, 2, 1, 3, 0]
    assert result.focused.tolist() == [False, True, True, True, True]


@pytest.mark.parametrize(
    ("focus", "holding"),
    [("not", [1]), ("fog, not", [0, 1]), ("not fog", [0]), ("WHO", [2]), ("WHO fog", [0, 2])],
)
def test_a_stop_word_is_a_focus_when_it_stands_alone_or_is_an_acronym(focus, holding):
    blocks = ["Fog came.", "Fares did not rise.", "The WHO met.", "Ask who left."]
    assert np.flatnonzero(steered(blocks, focus=focus).focused).tolist() == holding


@pytest.mark.parametrize(
    ("language", "focus", "holding", "other"),
    [
        ("en", "cafes", "The café opened.", "The cave flooded."),
        ("en", "résumé", "Send a résumé.", "Talks resume today."),
        ("en", "45000", "It cost £45,000.", "It cost £45."),
        ("en", "12", "Fares rose 12%.", "Fares rose 1.2%."),
        ("ru", "4.5", "Ремонт стоит 4,5 млн.", "Ремонт стоит 45 млн."),
        ("ru", "воина", "Он спас воина.", "Началась война."),
        ("kk", "айыппул", "Айыппұлдар жойылады.", "Шатыр жөнделді."),
    ],
)
def test_a_focus_word_is_found_as_people_type_it(language, focus, holding, other):
    result = steered([other, holding], language=language, focus=focus)
    assert result.focused.tolist() == [False, True]


def test_a_focus_word_counts_though_another_documents_language_has_it_as_a_stop_word():
    texts = ["The ships were late.", "The war was over."], ["Es war ein Tag, und sie ist nicht da."]
    analysis = analysis_of(*texts, language=None)
    result = steer(analysis, Ranking.by_score(np.arange(3.0)), "war")
    assert [language.code for language in analysis.languages] == ["en", "de"]
    assert result.focused.tolist() == [False, True, False]


@pytest.mark.parametrize(
    "options", [{"focus": "submarine"}, {"focus": "fog", "scope": scope_over(PORT, 1, 2)}]
)
def test_a_focus_that_changes_nothing_is_remarked_on(options):
    assert notes(steered(PORT, **options)) == ["No sentence holds the focus words."]


def test_a_repeat_ranks_last_even_with_the_focus_words():
    result = steered(["Fog came.", "FOG, came!", "Came fog.", "Fares froze."], focus="fog")
    assert result.ranks.tolist() == [1, 4, 2, 3]
    assert result.scores[1] == 0


def test_what_is_set_aside_has_no_rank_or_score():
    result = steered([Block("Weather", Kind.HEADING), *PORT[:3]], [1, 2, 0])
    assert result.ranks.tolist() == [0, 3, 1, 2]
    assert np.isnan(result.scores).tolist() == [True, False, False, False]
    assert result.sorted_by_score().tolist() == [1, 3, 2]
    assert result.sorted_by_place().tolist() == [1, 2, 3]


def test_a_needed_sentence_is_placed_just_ahead_and_so_on_up_a_chain():
    assert steered(PORT, [4, 3, 0, 1, 2], leaning=[2, 3]).order.tolist() == [4, 1, 2, 3, 0]


def test_a_needed_sentence_that_is_already_ahead_stays():
    assert steered(PORT, [1, 0, 2, 3, 4], leaning=[2]).order.tolist() == [1, 0, 2, 3, 4]


def test_a_sentence_after_a_repeat_does_not_pull_in_an_unrelated_one():
    blocks = ["Anna left.", "Fares froze.", "Anna left.", "She was cold."]
    assert steered(blocks, [2, 0, 1], leaning=[2]).order.tolist() == [3, 0, 1]


def test_no_sentence_needs_one_of_another_document():
    analysis = analysis_of(PORT[:1], PORT[1:2])
    ranking = Ranking(np.array([1, 0]), np.array([0.0, 1.0]), (), np.ones(2, bool))
    assert steer(analysis, ranking).order.tolist() == [1, 0]


def test_a_scope_takes_the_sentences_that_it_touches_and_needs_none_outside():
    result = steered(of_lengths(2, 2, 2, 2), [3, 2, 1, 0], leaning=[1], scope=Scope(0, 20, 25))
    assert result.order.tolist() == [2, 1]
    assert result.needs.tolist() == [-1] * 4


def test_a_scope_without_body_text_gives_the_whole_and_says_so():
    blocks = ["Fog came. Cargo rose", Block("A note.", Kind.FOOTNOTE), Block("on.", continues=True)]
    result = steered(blocks, scope=scope_over(blocks, 1, 1))
    assert result.order.tolist() == [0, 1]
    assert notes(result) == ["That part has no body text, so the whole is summarized."]


def test_one_sentence_and_equal_scores_are_remarked_on():
    assert notes(steered(PORT[:1])) == ["The text is too short to shorten."]
    (note,) = notes(steer(analysis_of(PORT), Ranking.by_score(np.ones(5))))
    assert "could not tell the sentences apart" in note
