from io import BytesIO

import docx
import pytest
from pypdf import PdfReader

from engine.document import Document
from engine.messages import SkimlightError
from engine.progress import Progress
from engine.readers import read_source
from engine.readers.source import Source
from engine.writers import WRITERS
from tests.outputs import FIRST, PROSE, export_of, kept, locked_pdf, written

COPY = WRITERS["original"]


def word_file():
    document, file = docx.Document(), BytesIO()
    document.add_paragraph(PROSE.strip())
    document.save(file)
    return file.getvalue()


def read(data, password=None):
    return read_source(Source("original", data, password), Progress())


def test_a_word_file_is_copied_with_the_picks_of_its_own_document_highlighted():
    original = word_file()
    other = Document((kept("The river flooded."),))
    copy = written("original", other, read(original), sentences=2, document=1, original=original)
    (paragraph,) = docx.Document(BytesIO(copy)).paragraphs
    assert paragraph.text == PROSE.strip()
    assert "".join(run.text for run in paragraph.runs if run.font.highlight_color) == FIRST


def test_a_locked_pdf_is_copied_with_its_highlights_and_stays_locked():
    original = locked_pdf("secret")
    copy = written("original", read(original, "secret"), original=original, password="secret")
    reader = PdfReader(BytesIO(copy), password="secret")
    assert reader.is_encrypted
    assert [one.get_object()["/Subtype"] for one in reader.pages[0].annotations] == ["/Highlight"]


def test_highlights_on_typed_text_are_counted_as_not_placed():
    original = word_file()
    document = read(original).edited(0, 0, "This sentence was typed in later.\n")
    copy = COPY.write(export_of(document, sentences=2, original=original), Progress())
    assert [str(note) for note in copy.notes] == [
        "Highlights that could not be placed in the original: 1 of 2."
    ]


def test_an_original_that_has_changed_is_refused():
    original = word_file()
    with pytest.raises(SkimlightError, match="not the same"):
        written("original", read(original), original=original + b" ")


def test_other_formats_are_refused_with_what_to_do_instead():
    with pytest.raises(SkimlightError, match="Export the highlighted text"):
        written("original", read(PROSE.encode()), original=PROSE.encode())


@pytest.mark.parametrize(
    ("source", "format", "extension"),
    [("a.PDF", "pdf", ".pdf"), ("a.doc", "docx", ".docx"), ("a.docm", "docx", ".docm")],
)
def test_the_copy_takes_the_extension_that_its_contents_need(source, format, extension):
    assert COPY.extension_for(Document(source=source, format=format)) == extension
