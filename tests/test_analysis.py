import pytest

from engine import limits
from engine.document import Block, Kind
from engine.messages import SkimlightError
from engine.progress import Progress
from engine.text.words import STOP
from tests.core import analysis_of, texts_of

REVIEW = [
    Block("Review", Kind.TITLE),
    "The cranes lifted a crane. Low-cost fares rose.",
    Block("Page 2", Kind.FURNITURE),
    "***",
    "Low cost fares rose!",
    "Fog came.",
]


def test_only_body_text_with_words_that_is_said_for_the_first_time_is_a_candidate():
    analysis = analysis_of(REVIEW)
    assert analysis.candidates.tolist() == [1, 2, 6]
    assert texts_of(analysis, analysis.repeats) == ["Low cost fares rose!"]
    assert analysis.set_aside_count == 2
    assert analysis.row_paragraphs.tolist() == [0, 0, 1]


def test_the_matrix_counts_stems_and_a_compound_is_one_word_long():
    analysis = analysis_of(REVIEW)
    terms = analysis.vocabulary.terms[: analysis.term_count]
    assert terms[:6] == ["crane", "lift", "low", "cost", "fare", "rose"]
    assert analysis.term_counts.toarray()[:2, :6].tolist() == [
        [2, 1, 0, 0, 0, 0],
        [0, 0, 1, 1, 1, 1],
    ]
    assert analysis.lengths.tolist() == [5, 3, 2]
    assert analysis.terms_of("The FARE of submarines") == [4, STOP]


def test_what_is_set_aside_is_ranked_on_request_or_when_there_is_nothing_else():
    assert analysis_of(REVIEW, include_set_aside=True).candidates.tolist() == [0, 1, 2, 3, 6]
    assert analysis_of(REVIEW[:1]).candidates.tolist() == [0]


def test_each_document_has_its_own_language_and_sections():
    analysis = analysis_of(REVIEW[:2], [""], ["Паромы ходят, и это хорошо."], language=None)
    assert (analysis.languages[0].code, analysis.languages[2].code) == ("en", "ru")
    assert analysis.document_of.tolist() == [0, 0, 0, 2]
    assert analysis.section_of.tolist() == [0, 0, 0, -1]
    assert "паром" in analysis.vocabulary.terms


def test_a_text_without_words_is_refused():
    with pytest.raises(SkimlightError, match="no text to summarize"):
        analysis_of(["… !"], [""])


def test_documents_that_pass_the_limit_only_together_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 4)
    assert len(analysis_of(["Fog came."], ["Fares rose."])) == 2
    with pytest.raises(SkimlightError, match="these documents together is too long"):
        analysis_of(["Fog came."], ["Fares rose again."])


def test_what_is_derived_is_computed_once():
    analysis, calls = analysis_of(REVIEW), []

    def build(analysis, progress):
        calls.append(analysis)
        return len(calls)

    assert [analysis.derived(build, Progress()) for _ in range(2)] == [1, 1]
