"""The copies are opened with pypdf, which shares no code with the writer."""

import io

import pypdf
import pytest

from engine.progress import Progress
from engine.writers.pdf_highlights import highlight
from tests.readers.pdf.making import TYPEWRITER, Text, lines, locked, pdf, read, sentences

FIRST = lines(
    100, 200, ["Cargo rose. Fares stayed where", "they were, although the cost of"], font=TYPEWRITER
)
SECOND = [Text(100, 300, "fuel went up. Nobody complained.", font=TYPEWRITER)]
FARES = "Fares stayed where they were, although the cost of fuel went up."


def marked_text(page, drawn):
    """The letters under a page's highlights: in 10-point Courier each is 6 points wide."""
    found = []
    for annotation in page.get("/Annots", []):
        annotation = annotation.get_object()
        assert annotation["/Subtype"] == "/Highlight"
        assert "/AP" in annotation
        points = annotation["/QuadPoints"]
        for at in range(0, len(points), 8):
            left, top, right, _, _, bottom, _, _ = points[at : at + 8]
            (line,) = [line for line in drawn if bottom < 792 - line.y < top]
            found.append(line.words[round((left - line.x) / 6) : round((right - line.x) / 6)])
    return found


def highlighted(data, document, wanted, password=None):
    spans = [sentences(document)[text] for text in wanted]
    copy, unplaced = highlight(data, document, spans, Progress(), password)
    return pypdf.PdfReader(io.BytesIO(copy)), unplaced


@pytest.mark.parametrize("attributes", ["", "/Rotate 90/CropBox[50 50 500 700]"])
def test_a_sentence_is_marked_across_lines_and_pages_and_nothing_else_changes(attributes):
    data = pdf(FIRST, SECOND, attributes=attributes)
    copy, unplaced = highlighted(data, read(data), [FARES])
    assert unplaced == 0
    assert " ".join(marked_text(copy.pages[0], FIRST) + marked_text(copy.pages[1], SECOND)) == FARES
    for before, after in zip(pypdf.PdfReader(io.BytesIO(data)).pages, copy.pages, strict=True):
        assert after.get_contents().get_data() == before.get_contents().get_data()
        assert (after.rotation, after.cropbox) == (before.rotation, before.cropbox)


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256"])
def test_a_locked_file_stays_locked(algorithm):
    data = locked(pdf(FIRST, SECOND), "sesame", algorithm)
    copy, _ = highlighted(data, read(data, "sesame"), ["Cargo rose."], "sesame")
    assert not copy.decrypt("")
    assert copy.decrypt("sesame")
    assert marked_text(copy.pages[0], FIRST) == ["Cargo rose."]
    assert "Cargo rose." in copy.pages[0].extract_text()


def test_edits_move_no_highlight_and_typed_sentences_are_counted():
    data = pdf(FIRST, SECOND)
    document = read(data).edited(0, 0, "This was typed. ")
    document = document.edited(document.text.index("rose"), 0, "really ")
    copy, unplaced = highlighted(data, document, ["This was typed.", "Cargo really rose."])
    assert unplaced == 1
    assert marked_text(copy.pages[0], FIRST) == ["Cargo rose."]
