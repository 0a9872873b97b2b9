import numpy as np
import pytest

from engine.readers.pdf.pages import Pages
from engine.readers.pdf.placing import spans_by_page
from tests.readers.pdf.making import CARGO, FARES, TYPEWRITER, Text, paragraph, pdf, read, sentences

# Courier's letters are 0.6 of its size wide, so the second sentence runs from 172 to 274.
LINE = [Text(100, 200, "Cargo rose. Fares stayed put.", font=TYPEWRITER)]
CROP = "/CropBox[50 92 550 692]"


@pytest.mark.parametrize(
    ("attributes", "size", "box"),
    [
        ("", (612, 792), (172, 192, 274, 202.2)),
        (CROP, (500, 600), (122, 92, 224, 102.2)),
        (f"{CROP}/Rotate 90", (600, 500), (497.8, 122, 508, 224)),
        (f"{CROP}/Rotate 180", (500, 600), (276, 497.8, 378, 508)),
        (f"{CROP}/Rotate 270", (600, 500), (92, 276, 102.2, 378)),
    ],
)
def test_a_sentences_box_lies_on_its_ink_as_displayed(attributes, size, box):
    data = pdf(LINE, attributes=attributes)
    document, pages = read(data), Pages(data)
    first, second = (pages.boxes(document, spans) for spans in sentences(document).values())
    width, height, stride, pixels = pages.render(0, 2)
    pages.close()
    assert pages.sizes == [size]
    assert second == [(0, pytest.approx(box, abs=0.5))]

    ink = np.frombuffer(pixels, np.uint8).reshape(height, stride)[:, : 4 * width : 4] < 128
    assert ink.any()
    for _, (left, top, right, bottom) in first + second:
        ink[int(2 * top) : int(2 * bottom) + 1, int(2 * left) : int(2 * right) + 1] = False
    assert not ink.any()


def test_closed_pages_are_blank():
    data = pdf(LINE)
    document, pages = read(data), Pages(data)
    pages.close()
    assert set(pages.render(0, 0.1).pixels) == {255}
    assert pages.boxes(document, [(0, 5)]) == []


def test_each_page_knows_its_stretch_of_the_text():
    document = read(pdf(paragraph(72, 200, CARGO), [], paragraph(72, 200, FARES)))
    found = {
        page: [document.text[a:b] for a, b in spans]
        for page, spans in spans_by_page(document).items()
    }
    assert found == {0: [CARGO], 2: [FARES]}
