import pytest

from engine.messages import SkimlightError
from engine.resources import RESOURCES
from engine.text.languages import LANGUAGES, detect, language_of
from engine.text.terms import normal_form
from tests.text.reading import CASES

SAMPLES = {
    code: (RESOURCES / "samples" / f"{code}.txt").read_text(encoding="utf-8")
    for code in ("en", "ru", "kk")
}


@pytest.mark.parametrize("name", CASES)
def test_a_sentence_or_two_is_enough_to_tell_the_language(name):
    assert detect(CASES[name]["text"]).code == CASES[name]["lang"]


@pytest.mark.parametrize("code", SAMPLES)
def test_the_language_does_not_flicker_while_a_text_is_typed(code):
    language, seen = None, []
    for length in range(1, 900, 7):
        language = detect(SAMPLES[code][:length], language)
        seen.append(language.code)
    assert set(seen[seen.index(code) :]) == {code}
    assert seen.index(code) < 5


def test_a_foreign_preamble_and_licence_are_outvoted():
    english = SAMPLES["en"][:1200]
    assert detect(english + SAMPLES["ru"] * 2 + english).code == "ru"


def test_a_few_words_in_another_script_change_nothing():
    assert detect("The sign said 立入禁止です and so we turned back at the gate.").code == "en"
    assert detect("Он установил Python и запустил manage.py на сервере.").code == "ru"


def test_replacing_the_whole_text_changes_the_language():
    assert detect(SAMPLES["kk"], previous=LANGUAGES["ru"]).code == "kk"
    assert detect("Завод открылся в мае.", previous=LANGUAGES["en"]).code == "ru"


@pytest.mark.parametrize(("given", "code"), [("KK", "kk"), ("pt-BR", "pt"), ("uk", "uk")])
def test_a_real_code_is_kept(given, code):
    assert language_of(given).code == code


@pytest.mark.parametrize("code", ["", "xx", "klingon", "../en"])
def test_a_code_that_is_no_language_is_refused(code):
    with pytest.raises(SkimlightError, match="not a language code"):
        language_of(code)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
def test_every_listed_word_is_in_the_form_in_which_it_is_looked_up(language):
    assert len(language.stop_words) > 100
    for word in language.stop_words | language.lists.abbreviations:
        assert normal_form(word) == word


@pytest.mark.parametrize("filler", ["12,5 | 4.0 | 17 % ", "“(«["])
def test_figures_and_punctuation_have_no_say_in_the_language(filler):
    text = "Паромы ходят по расписанию, и это хорошо. " + filler * 2000
    assert detect(text).code == "ru"
