import textwrap
import unicodedata

import pytest

from engine.messages import SkimlightError
from engine.progress import Progress
from engine.readers.plain import from_text, read
from engine.readers.source import Source
from engine.text.hyphens import Hyphens
from tests.text.reading import CASES, blocks_of, sentences_of, texts_of

PARAGRAPHS = [
    "Harbour Review",
    "The reservoir fell to a third of its usual level during the summer, and the town council "
    "asked Northfield residents to stop watering their lawns. Rain returned in October 1998. "
    "Dr. Quill, who runs the café on Mill Street, said that trade had fallen by 2.5 per cent.",
    "Road Repairs",
    "Two bridges were resurfaced in the spring, and a third was closed to lorries after the "
    "inspector found cracks in its piers. The council expects to reopen it before the harvest.",
]
CLEAN = "\n\n".join(PARAGRAPHS)


def wrapped(width, line_end="\n", gap="\n\n", **options):
    return gap.join(line_end.join(textwrap.wrap(one, width, **options)) for one in PARAGRAPHS)


def text_of(data):
    return read(Source("a.txt", data), Progress()).text


@pytest.mark.parametrize("width", range(30, 125, 5))
def test_hard_wraps_at_any_width_give_the_same_paragraphs(width):
    assert blocks_of(wrapped(width)) == blocks_of(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(PARAGRAPHS),
        "\n\n\n\n".join(PARAGRAPHS),
        "\u2029".join(PARAGRAPHS),
        "\ufeff" + CLEAN + "\n\x1a",
        wrapped(70, "\r\n", "\r\n\r\n"),
        f"\x1b[1;32m{CLEAN}\x1b[0m",
        wrapped(70, "\r", "\r\r"),
        wrapped(70, "  \n", "\n \t\n"),
        wrapped(70, gap="\n"),
        wrapped(70, gap="\n", initial_indent="    "),
        wrapped(70, initial_indent="    ", subsequent_indent="    "),
        wrapped(70, "\n\n", "\n\n\n\n"),
        wrapped(70, "\n\n", "\n\n"),
    ],
)
def test_line_ends_spacing_and_indents_change_nothing(text):
    assert blocks_of(text) == blocks_of(CLEAN)


def test_decomposed_accents_give_the_same_sentences():
    assert sentences_of(unicodedata.normalize("NFD", CLEAN)) == sentences_of(CLEAN)


@pytest.mark.parametrize("encoding", [*CASES["legacy_encoding"]["encodings"], "koi8-r", "utf-8"])
def test_russian_opens_with_the_right_letters(encoding):
    text = CASES["legacy_encoding"]["text"]
    assert text_of(text.encode(encoding)) == text


def test_an_accent_at_the_very_end_of_a_long_file_is_not_missed():
    text = "The wells ran low in July.\n\n" * 10_000 + "The café closed."
    assert text_of(text.encode()).endswith("The café closed.")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no text"),
        (CASES["empty"]["text"].encode(), "no text"),
        (bytes(range(32)), "not text"),
    ],
)
def test_an_empty_or_binary_file_gets_a_plain_message(data, cause):
    with pytest.raises(SkimlightError, match=f"a.txt .*{cause}"):
        text_of(data)


def test_pasting_nothing_gives_an_empty_document():
    assert from_text(" \n", Progress()).text == ""


def test_lines_that_were_meant_stay_apart():
    for lines in (["milk", "eggs", "the", "rye flour"], ["It rained.", "We left.", "Tom stayed."]):
        assert texts_of("\n".join(lines)) == lines


def test_wrapped_capitals_and_chinese_are_joined():
    clause = (
        "THE SELLER GIVES NO WARRANTY OF ANY KIND FOR THE PUMPS OR THE PIPES SOLD TO THE BUYER."
    )
    assert texts_of(textwrap.fill(clause, 60)) == [clause]
    chinese = "新的地铁线路今天正式开通，全长三十公里，沿途设有二十二个车站，前三天免费乘坐。"
    assert texts_of(textwrap.fill(chinese, 24)) == [chinese]


def test_line_end_hyphens_are_mended_and_real_ones_kept():
    broken, real = (CASES[name]["text"] for name in ("pdf_hyphenation", "pdf_real_hyphen"))
    assert sentences_of(broken)[0] == "The new irrigation canal doubled the harvest."
    assert sentences_of(real)[0] == "The bank offered a low-interest loan."


@pytest.mark.parametrize(
    ("line", "following", "joined"),
    [
        ("it is a well-", "known fact", "it is a well-known fact"),
        ("we did it with-", "out help", "we did it without help"),
        ("the state-of-the-", "art pump", "the state-of-the-art pump"),
        ("the pre-", "and post-war years", "the pre- and post-war years"),
        ("the Anglo-", "Saxon kings", "the Anglo-Saxon kings"),
        ("from 1914-", "18 on", "from 1914-18 on"),
        ("the SeaMonkey or Sea-", "Monkey suite", "the SeaMonkey or SeaMonkey suite"),
        ("a flood\u00ad", "plain", "a floodplain"),
        ("это новое обору-", "дование", "это новое оборудование"),
        ("пришёл кто-", "то из них", "пришёл кто-то из них"),
        ("из-", "за дождя", "из-за дождя"),
    ],
)
def test_a_hyphen_is_judged_by_the_word_that_it_would_make(line, following, joined):
    assert Hyphens(f"{line}\n{following}").join(line, following) == joined
