"""The formatted exports, each read back with an independent parser."""

from io import BytesIO

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from engine.document import Block, Document, Kind
from engine.writers import Layout
from engine.writers.markdown import _line
from engine.writers.paragraphs import Paragraph, Role, Run
from tests.outputs import FIRST, FOURTH, SECOND, THIRD, kept, review, written

MARKUP = "Use <b>bold</b> &amp; *stars* or [links](x) with `code` and a_b_c in {braces} today."


def elements(data):
    return [(one.tag, one.text_content()) for one in html.fromstring(data).body if one.tag != "ul"]


def from_markdown(text):
    return f"<html><body>{MarkdownIt().enable('strikethrough').render(text)}</body></html>"


def from_docx(data):
    tags = {f"Heading {level}": f"h{level}" for level in range(1, 7)}
    paragraphs = docx.Document(BytesIO(data)).paragraphs
    return [(tags.get(one.style.name, "p"), one.text) for one in paragraphs]


READERS = {
    "markdown": lambda data: elements(from_markdown(data.decode())),
    "html": elements,
    "docx": from_docx,
    "full-html": elements,
    "full-docx": from_docx,
}


def test_plain_text_has_headings_and_pages():
    assert written("text", review()).decode() == (
        f"Annual Review\n\nCargo\n\n{FIRST} (p. 1)\n\nPlans\n\nFares\n\n{FOURTH} (p. 3)\n"
    )


def test_bullets_give_each_sentence_its_own_line():
    document = Document((Block(f"{FIRST} {SECOND} {THIRD}"),))
    options = {"sentences": 2, "layout": Layout.BULLETS}
    assert written("text", document, **options).decode() == f"• {FIRST}\n• {SECOND}\n"
    assert written("markdown", document, **options).decode() == f"- {FIRST}\n- {SECOND}\n"
    page = html.fromstring(written("html", document, **options))
    assert page.xpath("//ul/li/text()") == [FIRST, SECOND]
    word = docx.Document(BytesIO(written("docx", document, **options)))
    assert [one.style.name for one in word.paragraphs] == ["List Bullet"] * 2


@pytest.mark.parametrize("format", ["markdown", "html", "docx"])
def test_a_summary_has_its_headings_pages_and_source(format):
    assert READERS[format](written(format, review("/papers/review.pdf"))) == [
        ("h1", "Annual Review"),
        ("h2", "Cargo"),
        ("p", f"{FIRST} (p. 1)"),
        ("h2", "Plans"),
        ("h3", "Fares"),
        ("p", f"{FOURTH} (p. 3)"),
        ("p", "Source: review.pdf"),
    ]


@pytest.mark.parametrize("format", READERS)
def test_with_several_files_each_sentence_stands_under_its_own(format):
    documents = Document((kept(FIRST),), "a.txt"), Document((kept(SECOND),), "b.txt")
    expected = [("h1", "a.txt"), ("p", FIRST), ("h1", "b.txt"), ("p", SECOND)]
    assert READERS[format](written(format, *documents)) == expected


@pytest.mark.parametrize("format", READERS)
def test_markup_in_text_headings_and_names_stays_text(format):
    first = Document((Block("<i>C#</i> #", Kind.HEADING, 1), kept(MARKUP)), "<u>*a*\x1b\udcff.txt")
    found = READERS[format](written(format, first, Document((kept(FIRST),))))
    assert [text for _, text in found[:3]] == ["<u>*a*  .txt", "<i>C#</i> #", MARKUP]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.sampled_from([*"\\`*_[]()<>#~!&;-+=.1 a", "amp", "1. ", "---"]), min_size=1))
def test_no_text_becomes_markdown(pieces):
    text = " ".join("".join(pieces).split()) or "a"
    line = _line(Paragraph.of(Role.BODY, Run(text)))
    assert elements(from_markdown(line)) == [("p", text)]


@pytest.mark.parametrize("format", ["full-html", "full-docx"])
def test_the_whole_text_loses_nothing(format):
    found = READERS[format](written(format, review()))
    assert [text for _, text in found] == [block.text for block in review().blocks]


def test_the_whole_text_highlights_exactly_the_picks():
    page = html.fromstring(written("full-html", review()))
    assert page.xpath("//span[contains(@style, 'background')]/text()") == [FIRST, FOURTH]
    word = docx.Document(BytesIO(written("full-docx", review())))
    runs = [run for paragraph in word.paragraphs for run in paragraph.runs]
    marked = [run.text for run in runs if run.font.highlight_color == WD_COLOR_INDEX.YELLOW]
    assert marked == [FIRST, FOURTH]


def test_what_the_export_itself_says_is_translated():
    def russian(message):
        return message.render(lambda template: template.replace("(p. ", "(с. "))

    assert f"{FIRST} (с. 1)" in written("text", review(), translate=russian).decode()


def test_hebrew_runs_from_the_right():
    document = Document((kept("הנמל פתח מנוף חדש."), kept(FIRST)))
    page = html.fromstring(written("html", document))
    assert [one.get("dir") for one in page.body] == ["rtl", None]


def test_latin_words_among_hebrew_keep_their_order_in_word():
    data = written("docx", Document((kept("הנמל של New York 2 פתח מנוף."),)))
    runs = docx.Document(BytesIO(data)).paragraphs[0].runs
    assert [(run.text, run.font.rtl) for run in runs] == [
        ("הנמל של ", True),
        ("New York 2", None),
        (" פתח מנוף.", True),
    ]


def test_japanese_sentences_are_joined_without_a_space():
    text = "港は新しいクレーンを導入した。貨物は一割増えた。"
    assert written("text", Document((Block(text),)), sentences=2, language="ja").decode() == (
        f"{text}\n"
    )
