"""What reading and splitting promise about the summary itself."""

import pytest

from engine.pipeline import summarize
from engine.progress import Progress
from engine.readers.plain import from_text
from engine.settings import Length, Settings
from tests.text.reading import CASES


def summary_of(text, percent=100):
    return summarize([from_text(text, Progress())], Settings(length=Length(percent)), Progress())


def picks(name, percent=100):
    summary = summary_of(CASES[name]["text"], percent)
    return [summary.analysis.text_of(pick) for pick in summary.picks]


def ranked(text):
    summary = summary_of(text)
    return [summary.analysis.text_of(sentence) for sentence in summary.queue]


def test_a_clause_in_capitals_is_a_candidate():
    assert picks("caps_clause") == CASES["caps_clause"]["text"].splitlines()


@pytest.mark.parametrize(
    ("name", "count"),
    [("references_section", 3), ("heading_no_stop", 2), ("pdf_running_header", 3)],
)
def test_references_headings_and_page_headers_are_never_picked(name, count):
    found = picks(name)
    assert len(found) == count
    assert not any(word in " ".join(found) for word in ("Orlin", "Repairs", "Harbour"))


def test_forms_of_a_kazakh_word_connect_their_sentences():
    assert ranked(CASES["kk_word_forms"]["text"])[-1] == "Кеше жаңбыр жауды."


def test_ligatures_count_as_ordinary_spelling_and_stay_in_the_text():
    analysis = summary_of(CASES["pdf_ligatures"]["text"]).analysis
    assert analysis.term_counts[:, analysis.terms_of("filter floodwater")].sum() == 4
    assert analysis.documents[0].text == CASES["pdf_ligatures"]["text"]


def test_a_transcript_without_punctuation_gets_shorter_but_not_empty():
    whole = CASES["transcript_no_punctuation"]["text"]
    assert 0 < len(" ".join(picks("transcript_no_punctuation", 20))) < len(whole) / 2


@pytest.mark.parametrize(
    ("text", "stray"),
    [
        ("Kot śpi na piecu. Nowy most łączy dzielnice. Budowa mostu łączącego dzielnice trwa. "
         "Dzielnice długo czekały na nowy most.", "Kot śpi na piecu."),
        ("我的猫在睡觉。新的地铁今天开通。地铁车票很便宜。很多人坐地铁上班。", "我的猫在睡觉。"),
    ],
)  # fmt: skip
def test_a_language_without_lists_still_ranks_the_stray_sentence_last(text, stray):
    assert ranked(text)[-1] == stray
