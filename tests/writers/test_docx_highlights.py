from io import BytesIO
from pathlib import Path

import docx
import pytest

from engine.progress import Progress
from engine.writers.docx_highlights import highlight
from tests.readers.files import paragraph, read, run, unzipped, word_file

LEASE = (Path(__file__).parents[1] / "readers" / "fixtures" / "lease.docx").read_bytes()


def highlighted(original, *phrases, document=None):
    document = document or read("a.docx", original)
    spans = [((at := document.text.index(one), at + len(one)),) for one in phrases]
    return highlight(original, document, spans, Progress())


def runs(data):
    """As python-docx reads them, with the highlighted ones in brackets."""
    return [
        [f"[{one.text}]" if one.font.highlight_color else one.text for one in found.runs]
        for found in docx.Document(BytesIO(data)).paragraphs
    ]


def test_runs_are_split_at_a_sentence_and_keep_their_formatting():
    body = paragraph("  It rose. It ", run("fell 😀. It stayed.", '<w:b/><w:u w:val="single"/>'))
    copy, unplaced = highlighted(word_file(body), "It fell 😀.")
    assert (runs(copy), unplaced) == ([["  It rose. ", "[It ]", "[fell 😀.]", " It stayed."]], 0)
    *_, lit, unlit = docx.Document(BytesIO(copy)).paragraphs[0].runs
    assert [one.tag.rpartition("}")[2] for one in lit.element.rPr] == ["b", "highlight", "u"]
    assert (unlit.bold, unlit.underline) == (True, True)


def test_a_sentence_is_followed_over_tabs_breaks_and_hidden_text():
    content = "<w:r><w:t>No. The</w:t><w:tab/><w:t>tide</w:t><w:br/><w:t>rose</w:t></w:r>"
    body = paragraph(content, run(" secretly", "<w:vanish/>"), ". Yes.")
    copy, _ = highlighted(word_file(body), "The tide rose.")
    assert runs(copy) == [["No. ", "[The\ttide\nrose]", " secretly", "[.]", " Yes."]]


@pytest.mark.parametrize(
    ("phrase", "part"),
    [
        ("1.1 Slates are replaced within a week.", "word/document.xml"),
        ("Boxed words", "word/document.xml"),
        ("Canoe | 12", "word/document.xml"),
        ("Measured in spring.", "word/footnotes.xml"),
    ],
)
def test_nothing_else_in_the_file_changes(phrase, part):
    copy, unplaced = highlighted(LEASE, phrase)
    before, after = unzipped(LEASE), unzipped(copy)
    assert list(after) == list(before)
    assert [name for name in before if before[name] != after[name]] == [part]
    assert b"w:highlight" in after[part]
    assert (read("a.docx", copy).text, unplaced) == (read("a.docx", LEASE).text, 0)


def test_after_edits_only_the_original_words_are_highlighted_and_typed_sentences_are_counted():
    original = word_file(paragraph("The very high tide rose. It fell."))
    document = read("a.docx", original).edited(4, 5, "").edited(0, 0, "I typed this. ")
    copy, unplaced = highlighted(
        original, "I typed this.", "The high tide rose.", document=document
    )
    assert (runs(copy), unplaced) == ([["[The ]", "very ", "[high tide rose.]", " It fell."]], 1)
