"""Small PDFs, written out directly so that a test says exactly where each word stands."""

import io
import textwrap
from typing import NamedTuple

import numpy as np
import pypdf
import pypdfium2 as pdfium

from engine.document import Kind
from engine.progress import Progress
from engine.readers import read_source
from engine.readers.source import Source
from engine.text.languages import language_of
from engine.text.sentences import reading_form, split

WIDTH, HEIGHT = 612, 792
FONTS = ("Times-Roman", "Times-Bold", "Courier", "CMSY10")
ROMAN, BOLD, TYPEWRITER, TEX_SYMBOLS = range(4)

CARGO = (
    "Cargo rose by a tenth last year, chiefly because the new crane opened in March. Ferry traffic"
    " was flat, and the board expects little change before the bridge is finished."
)
FARES = (
    "All fares stay frozen until the electric ferry arrives from the yard in Bergen. Islanders"
    " asked for a late crossing on Fridays, and the board agreed to try one next summer."
)
DREDGING = (
    "Dredging of the inner channel took longer than planned, since the barge struck a wreck that"
    " was on no chart. The work will go on through the winter if the weather allows."
)


class Text(NamedTuple):
    """`y` is the baseline, from the top. `turns` are anticlockwise."""

    x: float
    y: float
    words: str
    size: float = 10
    font: int = ROMAN
    turns: int = 0


class Image(NamedTuple):
    """Shades of grey that cover the page."""

    shades: np.ndarray


def lines(x, y, texts, size=10, font=ROMAN, step=1.2):
    return [Text(x, y + step * size * n, text, size, font) for n, text in enumerate(texts)]


def paragraph(x, y, text, letters=100, size=10, step=1.2):
    return lines(x, y, textwrap.wrap(text, letters), size, step=step)


def pdf(*pages, attributes=""):
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b""]
    fonts = "".join(
        f"/F{n}<</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>"
        for n, name in enumerate(FONTS)
    )
    kids = []
    for page in pages:
        images = ""
        for image in (part for part in page if isinstance(part, Image)):
            height, width = image.shades.shape
            facts = f"/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceGray"
            objects.append(_stream(image.shades.tobytes(), f"{facts}/BitsPerComponent 8"))
            images = f"/XObject<</Scan {len(objects)} 0 R>>"
        objects.append(_stream(b"\n".join(map(_drawn, page))))
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {WIDTH} {HEIGHT}]{attributes}"
            f"/Contents {len(objects)} 0 R/Resources<</Font<<{fonts}>>{images}>>>>".encode()
        )
        kids.append(f"{len(objects)} 0 R")
    objects[1] = f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>".encode()
    return _file(objects)


def form(question, answer, dynamic=False):
    """A page with one filled-in field."""
    font = "/Resources<</Font<</F0<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    xfa = "/XFA[]>>/NeedsRendering true" if dynamic else ">>"
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[4 0 R]{xfa}>>",
        "<</Type/Pages/Count 1/Kids[3 0 R]>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 5 0 R/Annots[4 0 R]{font}>>",
        f"<</Subtype/Widget/FT/Tx/T(a)/V({answer})/Rect[72 600 500 680]/AP<</N 6 0 R>>>>",
    ]
    drawn = _drawn(Text(2, HEIGHT - 60, answer))
    field = _stream(drawn, f"/Subtype/Form/BBox[0 0 428 80]{font}")
    return _file([*map(str.encode, objects), _stream(_drawn(Text(72, 90, question))), field])


def scan(page, turns=0):
    """A page as a scanner would give it, lying `turns` quarter turns anticlockwise."""
    document = pdfium.PdfDocument(pdf(page))
    shades = document[0].render(3, grayscale=True).to_numpy().copy()
    document.close()
    return [Image(np.ascontiguousarray(np.rot90(shades, turns)))]


def locked(data, password, algorithm="AES-256"):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(data))
    writer.encrypt(password, "owner", algorithm=algorithm)
    copy = io.BytesIO()
    writer.write(copy)
    return copy.getvalue()


def read(data, password=None, progress=None):
    return read_source(Source("report.pdf", data, password), progress or Progress())


def texts(document, kind=Kind.BODY):
    return [block.text for block in document.blocks if block.kind is kind]


def sentences(document):
    """The spans of the body's sentences, by their reading forms."""
    found, _ = split(document, language_of("en"), Progress())
    body = (sentence.spans for sentence in found if sentence.kind is Kind.BODY)
    return {reading_form(document.text, spans): spans for spans in body}


def _drawn(part):
    if isinstance(part, Image):
        return f"q {WIDTH} 0 0 {HEIGHT} 0 0 cm /Scan Do Q".encode()
    cos, sin = ((1, 0), (0, 1), (-1, 0), (0, -1))[part.turns]
    return (
        f"BT /F{part.font} {part.size} Tf {cos} {sin} {-sin} {cos} {part.x} {HEIGHT - part.y} Tm"
        f" <{part.words.encode('cp1252').hex()}> Tj ET"
    ).encode()


def _stream(data, facts=""):
    return f"<<{facts}/Length {len(data)}>>stream\n".encode() + data + b"\nendstream"


def _file(objects):
    data, table = b"%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    size = len(objects) + 1
    end = (
        f"xref\n0 {size}\n{table}trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{len(data)}\n%%EOF"
    )
    return data + end.encode()
