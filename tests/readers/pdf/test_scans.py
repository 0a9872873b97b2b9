import shutil
from pathlib import Path

import numpy as np
import pytest

from engine.document import Kind
from engine.messages import SkimlightError
from engine.progress import CancelledError, Progress
from engine.readers.pdf import tesseract
from engine.readers.pdf.pages import Pages
from engine.readers.pdf.recognition import languages_for
from engine.readers.pdf.scans import is_gibberish
from tests.readers.pdf.making import (
    BOLD,
    CARGO,
    DREDGING,
    FARES,
    Image,
    Text,
    paragraph,
    pdf,
    read,
    scan,
    sentences,
    texts,
)

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
PAGE = [
    *paragraph(72, 100, CARGO, 70, 12),
    Text(72, 170, "Late crossings", 12, BOLD),
    *paragraph(72, 190, FARES, 70, 12),
]
PROSE = f"{CARGO} {FARES} {DREDGING}"
RUSSIAN = "Городской совет утвердил новый план развития порта."


@pytest.fixture
def no_tesseract(monkeypatch):
    monkeypatch.setattr(tesseract, "find", lambda: None)


@needs_tesseract
def test_a_scan_is_read_like_any_page_and_its_words_know_their_places():
    data = pdf(paragraph(72, 100, DREDGING, 70, 12), scan(PAGE))
    document = read(data)
    assert texts(document) == [DREDGING, CARGO, FARES]
    assert texts(document, Kind.HEADING) == ["Late crossings"]
    assert str(document.notes[0]).endswith("may be wrong: 2.")
    pages = Pages(data)
    page, (left, top, _, bottom) = pages.boxes(
        document, sentences(document)[FARES.split(" Isl")[0]]
    )[0]
    pages.close()
    assert (page, left) == (1, pytest.approx(72, abs=2))
    assert 176 < top < 184 < 190 < bottom < 196


@needs_tesseract
def test_a_page_scanned_upside_down_is_turned():
    assert texts(read(pdf(scan(PAGE, turns=2)))) == [CARGO, FARES]


@needs_tesseract
def test_a_sideways_russian_scan_is_read_in_russian():
    if "rus" not in tesseract.find().languages:
        pytest.skip("needs Tesseract's Russian")
    document = read((Path(__file__).parent / "russian-scan.pdf").read_bytes())
    assert texts(document)[0].startswith(RUSSIAN)


@needs_tesseract
def test_recognition_can_be_cancelled():
    def report(stage, share):
        if "Recognising" in stage.template:
            progress.cancel()

    progress = Progress(report)
    with pytest.raises(CancelledError):
        read(pdf(scan(PAGE)), progress=progress)


@pytest.mark.usefixtures("no_tesseract")
def test_without_tesseract_a_scan_says_what_is_needed():
    stamped = [*scan(PAGE), Text(400, 770, "Scanned with a telephone")]
    with pytest.raises(SkimlightError, match=r"is a scan.*Install Tesseract"):
        read(pdf(stamped))


@pytest.mark.usefixtures("no_tesseract")
def test_a_partly_scanned_file_says_which_pages_were_not_read():
    cover = [Image(np.random.default_rng(1).integers(0, 120, (80, 60), np.uint8))]
    scanned, text = scan(PAGE), paragraph(72, 100, DREDGING)
    scrambled = paragraph(72, 100, "".join(chr(ord(c) - 29) if c.isalpha() else c for c in PROSE))
    document = read(pdf(cover, scanned, scrambled, text, [], scanned))
    assert texts(document) == [DREDGING]
    assert "were not read: 2–3, 6." in str(document.notes[0])


@pytest.mark.parametrize(
    "text",
    [
        "".join(chr(ord(letter) % 27 + 1) for letter in PROSE),
        "".join(chr(0xF000 + ord(letter)) for letter in PROSE),
        "".join(chr(33 + PROSE.index(letter) % 15) for letter in PROSE).replace("&", " "),
        (RUSSIAN * 4).encode("cp1251").decode("latin-1"),
    ],
)
def test_scrambled_text_is_noticed(text):
    assert is_gibberish(text)


@pytest.mark.parametrize(
    "text",
    [
        PROSE,
        PROSE.upper(),
        RUSSIAN * 4,
        "Déjà l’été dernier, le musée préféré des élèves était fermé à clé. " * 3,
        "Cargo . . . . . . . . . . . . . . . . 12\n" * 9,
        "2019 (1,204) $35.10 12% 2020 (1,310) $36.80 14%\n" * 9,
        "setName getName readFile toString isEmpty hasNext onClick addItem useState parseInt " * 2,
    ],
)
def test_real_text_is_not_taken_for_scrambled(text):
    assert not is_gibberish(text)


def test_languages_follow_the_alphabet_and_what_is_installed():
    everything = ("eng", "rus", "kaz")
    assert languages_for(CARGO, everything) == ("eng",)
    assert languages_for(RUSSIAN, everything) == ("rus", "eng")
    assert languages_for("Қалалық кеңес жаңа жоспарды бекітті.", everything)[0] == "kaz"
    assert languages_for(CARGO, ("rus",)) == ("rus",)
