import io

import pypdf
import pytest

from engine.messages import SkimlightError
from engine.progress import Progress
from engine.readers.pdf.pages import Pages
from engine.writers.pdf_highlights import highlight
from tests.readers.pdf.making import form, read, sentences

QUESTION = "Please say what happened on the day of the crossing."
ANSWER = "The ferry left an hour late and nobody told us why."
FORM = form(QUESTION, ANSWER)


def test_the_answers_in_a_form_are_read():
    assert list(sentences(read(FORM))) == [QUESTION, ANSWER]


def test_an_answer_is_drawn_and_found_in_its_field():
    document, pages = read(FORM), Pages(FORM)
    [(_, (left, top, _, bottom))] = pages.boxes(document, sentences(document)[ANSWER])
    assert left == pytest.approx(74, abs=1)
    assert top < 792 - 660 < bottom
    picture = pages.render(0, 1)
    assert min(picture.pixels[picture.stride * 112 : picture.stride * 192]) < 128
    pages.close()


def test_a_highlighted_copy_can_still_be_filled_in():
    document = read(FORM)
    copy, _ = highlight(FORM, document, [sentences(document)[ANSWER]], Progress())
    field, mark = (
        one.get_object() for one in pypdf.PdfReader(io.BytesIO(copy)).pages[0]["/Annots"]
    )
    assert (field["/V"], mark["/Subtype"]) == (ANSWER, "/Highlight")
    assert mark["/Rect"][1] < 660 < mark["/Rect"][3]


def test_a_dynamic_form_is_refused_rather_than_its_placeholder_read():
    with pytest.raises(SkimlightError, match="only Adobe's programs"):
        read(form("Please wait while this message is replaced.", "", dynamic=True))
