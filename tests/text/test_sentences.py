import re

import pytest

from engine.document import Block, Document, Kind
from engine.progress import CancelledError, Progress
from engine.readers.plain import from_text
from engine.text.languages import detect, language_of
from engine.text.sentences import reading_form, split
from tests.text.reading import CASES, FOLDER, letters, sentences_of

HARD = [
    line.replace("¶", "\n").split(" ", 1)
    for line in (FOLDER / "hard_sentences.txt").read_text(encoding="utf-8").splitlines()
    if not line.startswith("#")
]
ENGLISH = language_of("en")


def pieces(*blocks):
    document = Document(blocks)
    sentences, _ = split(document, ENGLISH, Progress())
    return [[document.text[a:b] for a, b in sentence.spans] for sentence in sentences]


def notes(text):
    document = from_text(text, Progress())
    return " ".join(map(str, split(document, detect(text), Progress())[1]))


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if "sentences" in case])
def test_the_hard_cases_are_cut_where_they_say(name):
    found = sentences_of(CASES[name]["text"])
    assert list(map(letters, found)) == list(map(letters, CASES[name]["sentences"]))


@pytest.mark.parametrize(("code", "marked"), HARD, ids=range(len(HARD)))
def test_further_hard_texts_are_recognised_and_cut_at_their_marks(code, marked):
    text = marked.replace("‖‖", "").replace("‖", " ")
    assert detect(text).code == code
    assert list(map(letters, sentences_of(text))) == list(map(letters, re.split("‖+", marked)))


@pytest.mark.parametrize("name", CASES)
def test_no_character_is_lost_or_used_twice(name):
    document = from_text(CASES[name]["text"], Progress())
    sentences, _ = split(document, detect(document.text), Progress())
    spans = sorted(span for sentence in sentences for span in sentence.spans)
    assert " ".join(document.text[a:b] for a, b in spans).replace(" ", "") == "".join(
        document.text.split()
    )


def test_a_closing_mark_stays_with_its_sentence():
    assert sentences_of(CASES["long_quotation"]["text"])[2] == "The hall must close.”"


def test_a_sentence_runs_past_a_footnote_as_two_spans():
    assert pieces(
        Block("It rained. The river rose and "),
        Block("1 See the map.", Kind.FOOTNOTE),
        Block("broke its banks. We left.", continues=True),
    ) == [
        ["It rained."],
        ["The river rose and", "broke its banks."],
        ["1 See the map."],
        ["We left."],
    ]


@pytest.mark.parametrize("kind", [Kind.TITLE, Kind.HEADING, Kind.TABLE, Kind.CODE])
def test_a_heading_row_or_line_of_code_is_one_piece(kind):
    assert pieces(Block(" One thing. Another thing. ", kind)) == [["One thing. Another thing."]]


def test_empty_blocks_give_no_sentences():
    assert pieces(Block(""), Block(" \t", continues=True)) == []


def test_a_transcript_without_punctuation_is_cut_before_its_clauses_with_a_note():
    text = CASES["transcript_no_punctuation"]["text"]
    assert [stretch.split()[0] for stretch in sentences_of(text)] == ["okay", "then", "now"]
    assert "no punctuation" in notes(text)


def test_a_long_legal_sentence_without_commas_stays_whole_and_gets_no_note():
    text = "The buyer shall pay " + "for the pumps and for the pipes and " * 12 + "for the oil."
    assert sentences_of(text) == [text]
    assert not notes(text)


def test_an_endless_sentence_is_cut_at_its_semicolons():
    found = sentences_of("The store holds " + "ropes, tar and twine for the boats; " * 200 + "etc.")
    assert max(map(len, found)) <= 1200
    assert all(stretch.endswith(";") for stretch in found[:-1])


def test_a_language_without_lists_gets_a_note_that_names_it():
    assert "(uk)" in notes("Місто заснував князь у давнину, і воно швидко зросло.")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("The ﬁlter cleans ﬂood\u00adwater.", "The filter cleans floodwater."),
        ("A cafe\u0301  by\u00a0the\tsea.", "A café by the sea."),
        ("• Two keys were missing", "Two keys were missing"),
        ("— Завтра! — ответил он.", "— Завтра! — ответил он."),
        ("It covers 3 m².", "It covers 3 m²."),
    ],
)
def test_the_reading_form_has_ordinary_spelling_and_spacing(written, read):
    assert reading_form(written, ((0, len(written)),)) == read


@pytest.mark.parametrize(
    "run", ["a", "1", ".", ". ", '"', "(a. ", "A. ", "1.", "a-", "²", "\u0301", "桥", "שלום a. "]
)
def test_a_long_run_of_anything_is_cut_into_pieces_and_loses_nothing(run):
    text = f"It began.{run * (30_000 // len(run))}"
    found = sentences_of(text)
    assert max(map(len, found)) <= 1200
    assert letters("".join(found)) == letters(text)


def test_splitting_can_be_cancelled_within_one_giant_paragraph():
    document = from_text("Keep the gate closed. " * 2000, Progress())
    progress = Progress(lambda stage, share: share > 0.5 and progress.cancel())
    with pytest.raises(CancelledError):
        split(document, ENGLISH, progress)
