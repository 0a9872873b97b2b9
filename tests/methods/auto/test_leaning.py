import numpy as np
import pytest

from engine.methods.auto.cues import word_lists
from engine.methods.auto.leaning import BASE, LONGEST_OPENER, with_followers
from engine.selection import select
from engine.settings import Length, Unit
from engine.steering import steer
from engine.text.languages import LANGUAGES
from tests.methods.texts import analysed, ranked

OPENING = "Mara Voss runs the city archive."


def leans(sentence, language="en", opening=OPENING):
    return ranked("auto", analysed(f"{opening} {sentence}", language=language)).leans.tolist()


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "She keeps the maps."),
        ("en", "However, the roof is new."),
        ("en", "“This worries the council.”"),
        ("en", "In this case the maps are lost."),
        ("en", "As a result, the maps are dry."),
        ("en", "Last winter she moved the maps."),
        ("en", "When they rot, maps are copied."),
        ("ru", "Он хранит старые карты."),
        ("ru", "Кроме того, крыша новая."),
        ("kk", "Бұл кеңесті алаңдатады."),
        ("de", "Deshalb ist das Dach neu."),
        ("fr", "Cependant, le toit est neuf."),
        ("es", "Sin embargo, el techo es nuevo."),
    ],
)
def test_a_sentence_that_points_back_leans(language, sentence):
    assert leans(sentence, language) == [False, True]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "The roof is new."),
        ("en", "This paper describes the flood."),
        ("en", "Voss said she keeps the maps."),
        ("en", "Maps rot when they are wet."),
        ("en", "In March the cellar flooded."),
        ("ru", "В этой статье описано наводнение."),
        ("de", "Also ist kein Wort der Liste."),
    ],
)
def test_a_sentence_that_stands_alone_does_not(language, sentence):
    assert leans(sentence, language) == [False, False]


def test_nothing_leans_across_a_heading_or_into_another_document():
    analysis = analysed(f"{OPENING}\n\n2. Costs\n\nThis is dear. It leaks.", "She left. Maps rot.")
    assert ranked("auto", analysis).leans.tolist() == [False, False, True, False, False]


def test_each_document_is_read_with_its_own_languages_cues():
    analysis = analysed(
        f"{OPENING} She keeps all the maps of the city in the cellar.",
        "Иван Петров заведует городским архивом. Он хранит в подвале все старые карты.",
        language=None,
    )
    assert ranked("auto", analysis).leans.tolist() == [False, True, False, True]


def test_at_no_length_is_a_leaning_sentence_picked_without_the_one_before():
    analysis = analysed(
        f"{OPENING} She says the flood ruined the archive's flood maps and the city's flood "
        "records. The roof is new. However, the archive cellar still lets flood water in."
    )
    steered = steer(analysis, ranked("auto", analysis))
    for count in range(1, 5):
        picked = select(steered, Length(count, Unit.SENTENCES)).selected
        assert picked[0] >= picked[1]
        assert picked[2] >= picked[3]


def test_followers_reach_to_the_end_of_their_chain_and_no_further():
    rows, leaning = np.array([[0, 1, 0, 0, 0, 0], [0, 1, 1, 1, 0, 1]], bool)
    assert with_followers(rows, leaning).tolist() == [False, True, True, True, False, False]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_has_every_kind_of_cue_in_a_usable_form(code):
    assert word_lists(code, "cues").keys() == word_lists("en", "cues").keys()
    lists = word_lists(code, "leaning")
    assert {"openers", "pointers", "standalone", "pronouns"} <= lists.keys()
    assert max(entry.count("+") for entry in lists["openers"]) < LONGEST_OPENER
    assert sum(map(len, lists.values())) * LONGEST_OPENER < BASE
