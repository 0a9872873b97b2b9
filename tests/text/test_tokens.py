from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.progress import Progress
from engine.text import tokens


def words(text):
    found = tokens.tokenise(text, Progress())
    spellings = [found.spellings[form] for form in found.forms]
    return list(zip(found.starts.tolist(), spellings, found.joined.tolist(), strict=True))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("It's Anna’s 'book'.", "It's Anna’s book"),
        ("Up 3.5% to 1,200 at 10:30, in 2020.", "Up 3.5% to 1,200 at 10:30 in 2020"),
        ("Қазақша, по-русски", "Қазақша по русски"),
        ("cafe\u0301 ❤\ufe0f हिन्दी", "cafe\u0301 हिन्दी"),
        ("地铁站。他 ok", "地铁 铁站 他 ok"),
        ("half\ud83d pair", "half pair"),
    ],
)
def test_words_are_letters_whole_numbers_and_pairs_of_ideographs(text, expected):
    assert [word for _, word, _ in words(text)] == expected.split()


def test_thousands_set_off_by_spaces_stay_one_number():
    found = words("84 000 руб., 1\xa0250\xa0000,5 м; в 2020 300 раз, 5 10 и 1,5 200, А4 100")
    assert "|".join(word for _, word, _ in found) == (
        "84 000|руб|1\xa0250\xa0000,5|м|в|2020|300|раз|5|10|и|1,5|200|А4|100"
    )


def test_a_row_of_numbers_is_not_one_number():
    assert len(words("407 " * 9)) == 9


def test_only_a_hyphen_between_two_words_joins_them():
    assert [joined for *_, joined in words("low-cost - a -b")] == [False, True, False, False]


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("aЯ1.,'-% \n地。😀", max_size=30))
def test_each_word_stands_at_its_start_however_the_text_is_cut_into_stretches(text):
    whole = words(text)
    assert all(text.startswith(word, start) for start, word, _ in whole)
    with patch.object(tokens, "STRETCH", 3):
        assert words(text) == whole


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.text("abЯ", min_size=1, max_size=4), max_size=200))
def test_each_spelling_is_listed_once_in_the_order_in_which_it_first_comes(written):
    with patch.object(tokens, "STRETCH", 50):
        found = tokens.tokenise(" ".join(written), Progress())
    assert found.spellings == list(dict.fromkeys(written))
    assert [found.spellings[form] for form in found.forms] == written


def test_a_word_longer_than_a_stretch_loses_no_letter():
    word = "abc" * tokens.LONGEST_STRETCH
    assert "".join(part for _, part, _ in words(f"{word}.")) == word
