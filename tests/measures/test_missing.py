import pytest

from engine.document import Block, Kind
from engine.measures.missing import MOST, missing
from engine.progress import Progress
from engine.selection import Marks, select
from engine.settings import Length, Scope, Unit
from tests.measures.summaries import summary_of

REVIEW = [
    Block("Cargo", Kind.HEADING, 1),
    "The new crane opened in March 2020.",
    "It served 412 ships and cost $2 million.",
    Block("Ferries", Kind.HEADING, 1),
    Block("Fares", Kind.HEADING, 2),
    "Ferry fares froze in March 2020 and rose on 5 May 2021.",
    "Ferry fares had doubled by May 5th, 2021, to an index of 212.",
    Block("Appendix", Kind.HEADING, 1),
    Block("Ferry fares", Kind.CAPTION),
]


def exceptions(blocks, picked, language="en"):
    """The label and the text of each, when the sentence that holds `picked` is the summary."""
    analysis = summary_of(blocks, language=language).analysis
    picks = [one for one in range(len(analysis.sentences)) if picked in analysis.text_of(one)]
    found = missing(summary_of(blocks, picks, language), Progress()).exceptions
    return [(label, analysis.text_of(sentence)) for label, sentence in found]


def test_each_thing_left_out_comes_once_with_its_best_sentence():
    found = missing(summary_of(REVIEW, [1]), Progress())
    assert found.sections == (("Ferries", 5),)
    assert found.dates == (("5 May 2021", 5),)
    assert found.amounts == (("$2 million", 2), ("412 ships", 2))
    assert ("Ferry fares", 5) in found.phrases


def test_a_kept_caption_can_supply_a_phrase():
    assert "Ferry fares" not in dict(missing(summary_of(REVIEW, [1, 8]), Progress()).phrases)


def test_a_dropped_sentence_is_not_offered_again():
    marks = Marks(dropped=frozenset({2, 5}))
    summary = select(summary_of(REVIEW).steered, Length(1, Unit.SENTENCES), marks)
    found = missing(summary, Progress())
    assert {one.sentence for kind in found for one in kind} == {6}


def test_nothing_is_offered_from_outside_the_scope():
    found = missing(summary_of(REVIEW, [1], scope=Scope(0, 0, 60)), Progress())
    assert {one.sentence for kind in found for one in kind} == {2}


@pytest.mark.parametrize("blocks", [REVIEW, ["It is."]])
def test_the_whole_text_leaves_nothing_out(blocks):
    assert not any(missing(summary_of(blocks, length=Length(100)), Progress()))


def test_a_long_list_is_cut_to_the_best_ranked():
    blocks = [f"The harbour grew in {year}." for year in range(1901, 1950)]
    found = missing(summary_of(blocks, [0]), Progress())
    assert [one.label for one in found.dates] == [str(1902 + step) for step in range(MOST)]


def test_an_exception_to_a_picked_clause_is_offered():
    text = (
        "8.1 The supplier's total liability is limited to the fees paid to the supplier. "
        "8.2 Section 8.1 does not apply to data breaches. "
        "8.3 The supplier will send invoices for fees monthly."
    )
    expected = ("8.1", "8.2 Section 8.1 does not apply to data breaches.")
    assert exceptions([text], "total liability") == [expected]
    assert exceptions([text], "invoices") == []


@pytest.mark.parametrize(
    ("other", "label"),
    [
        ("Section 8.1 (Cap) does not apply to fraud.", "8.1"),
        ("9.1 Nothing in clauses 7.2, 8.1(a) and 9 excuses fraud.", "8.1"),
        ("9.1 Notwithstanding Section 8, fraud has no cap.", "8"),
        ("9.1 Section 8.10 does not apply to fraud.", None),
        ("9.1 Section 8.1 survives termination.", None),
        ("9.1 Section 8 of the Fraud Act does not apply.", None),
        ("9.1 Interest does not exceed 8.1 percent.", None),
    ],
)
def test_only_a_sentence_that_cites_and_limits_the_clause_is_an_exception(other, label):
    blocks = ["8.1 Liability is capped. The cap is the fees paid.", other]
    assert exceptions(blocks, "fees paid") == ([(label, other)] if label else [])


def test_the_clause_that_a_pick_is_subject_to_is_offered():
    blocks = ["8.1 Subject to clause 8.2, liability is capped.", "8.2 Fraud is never capped."]
    assert exceptions(blocks, "liability") == [("8.1", blocks[1])]
    assert exceptions(blocks, "Fraud") == []


def test_of_a_list_of_exceptions_only_the_one_to_the_picked_clause_is_offered():
    blocks = [
        "8.2 Except as provided in Section 8.4, lost profits are waived.",
        "8.4 Section 8.1 does not apply to any fraud. Section 8.2 does not apply to leaks.",
    ]
    assert exceptions(blocks, "profits") == [("8.2", "Section 8.2 does not apply to leaks.")]


@pytest.mark.parametrize(
    ("language", "clause", "exception"),
    [
        ("ru", "8.1. Ответственность ограничена.", "8.2. Пункт 8.1 не применяется к утечкам."),
        ("kk", "8.1. Жауапкершілік шектеледі.", "8.2. Алаяқтыққа 8.1-тармақ қолданылмайды."),
    ],
)
def test_exceptions_are_found_in_russian_and_kazakh(language, clause, exception):
    assert exceptions([clause, exception], clause, language) == [("8.1", exception)]
