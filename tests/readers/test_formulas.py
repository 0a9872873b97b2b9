"""Each formula is expected as it would be typed into a calculator."""

import pytest

from tests.readers.files import open_document, paragraph, presentation, read, web_page, word_file

MATH = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'


def part(name, *content):
    inner = (one if one.startswith("<") else f"<m:r><m:t>{one}</m:t></m:r>" for one in content)
    return f"<m:{name} {MATH}>{''.join(inner)}</m:{name}>"


OFFICE = {
    "(a+b)/2": part("f", part("num", "a+b"), part("den", "2")),
    "(x−1)^2": part("sSup", part("e", part("d", part("e", "x−1"))), part("sup", "2")),
    "[0, 1]": part(
        "d",
        '<m:dPr><m:begChr m:val="["/><m:endChr m:val="]"/></m:dPr>',
        part("e", "0"),
        part("e", "1"),
    ),
    "√(x+y)": part("rad", part("deg"), part("e", "x+y")),
    "∑_(i=1) x": part(
        "nary",
        '<m:naryPr><m:chr m:val="∑"/></m:naryPr>',
        part("sub", "i=1"),
        part("sup"),
        part("e", "x"),
    ),
}
MATHML = {
    "(a+b)/2": "<mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><mn>2</mn></mfrac>",
    "10^6": "<semantics><msup><mn>10</mn><mn>6</mn></msup><annotation>TeX</annotation></semantics>",
    "log x_i": "<mi>log</mi><mo>\u2061</mo><msub><mi>x</mi><mi>i</mi></msub>",
    "√2": "<msqrt><mn>2</mn></msqrt>",
}


@pytest.mark.parametrize("typed", OFFICE)
def test_an_office_formula_keeps_its_meaning(typed):
    formula = part("oMath", OFFICE[typed])
    assert read("a.docx", word_file(paragraph("So ", formula))).text == f"So {typed}"
    shape = f"<p:sp><p:nvSpPr/><p:txBody><a:p><a:m>{formula}</a:m></a:p></p:txBody></p:sp>"
    assert read("a.pptx", presentation([shape])).text == typed


@pytest.mark.parametrize("typed", MATHML)
def test_a_mathml_formula_keeps_its_meaning(typed):
    formula = f"<math>{MATHML[typed]}</math>"
    page = web_page(f'<p>So <span style="display:none">{formula}</span><img src="formula.svg">')
    assert read("a.html", page).text == f"So {typed}"
    drawing = 'xmlns:d="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"'
    body = f'<text:p>So <d:frame {drawing}><d:object href="./Object 1"/></d:frame></text:p>'
    data = open_document(body, **{"Object 1/content.xml": formula})
    assert read("a.odt", data).text == f"So {typed}"
