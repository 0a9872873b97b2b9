import random

import pytest

from engine import limits
from engine.messages import PasswordError, SkimlightError
from engine.progress import CancelledError, Progress
from tests.readers.pdf.making import CARGO, FARES, Text, locked, paragraph, pdf, read, texts

REPORT = pdf(paragraph(72, 100, CARGO), paragraph(72, 100, FARES))


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-256"])
def test_a_locked_file_opens_only_with_its_password(algorithm):
    data = locked(REPORT, "sesame", algorithm)
    with pytest.raises(PasswordError, match="is locked"):
        read(data)
    with pytest.raises(PasswordError, match="does not open"):
        read(data, "barley")
    document = read(data, "sesame")
    assert texts(document) == [CARGO, FARES]
    assert "sesame" not in repr(document)


def test_a_password_does_not_hinder_a_file_that_needs_none():
    assert texts(read(locked(REPORT, ""), "meant for another file")) == [CARGO, FARES]


def test_broken_files_say_so():
    with pytest.raises(SkimlightError, match="its end is missing"):
        read(REPORT[: len(REPORT) // 2])
    with pytest.raises(SkimlightError, match="damaged"):
        read(b"%PDF-1.4\n" + bytes(range(256)) + b"%%EOF")
    with pytest.raises(SkimlightError, match="no words"):
        read(pdf([], []))


def test_what_can_be_read_of_a_broken_file_comes_with_a_note():
    assert "is missing" in str(read(REPORT[:-20]).notes[0])
    document = read(REPORT.replace(b"4 0 R 6 0 R", b"4 0 R 9 0 R"))
    assert texts(document) == [CARGO]
    assert str(document.notes[0]) == "Damaged pages of report.pdf were not read: 2."


def test_reading_stops_at_the_page_that_passes_the_limit_or_is_cancelled(monkeypatch):
    book, shares = pdf(*[paragraph(72, 200, CARGO)] * 10), []
    monkeypatch.setattr(limits, "MAX_WORDS", 80)
    with pytest.raises(SkimlightError, match="too long"):
        read(book, progress=Progress(lambda _, share: shares.append(share)))
    assert shares[-1] == 0.2

    progress = Progress(lambda _, share: share and progress.cancel())
    with pytest.raises(CancelledError):
        read(book, progress=progress)


def test_any_layout_keeps_every_letter_once_and_knows_where_it_came_from():
    chance = random.Random(5)
    words = [
        *CARGO.split(),
        "•",
        "1.",
        "(a)",
        "12",
        "-",
        "equip-",
        "Figure 2:",
        "*",
        "=",
        ". . . . 4",
        "Abstract.",
        "Notes",
    ]
    for _ in range(150):
        pages = []
        for _ in range(chance.randint(1, 3)):
            page, y = [], 20
            while (y := y + chance.choice([12, 12, 12, 24, 70])) < 780:
                x, size = chance.choice([72, 72, 90, 320]), chance.choice([10, 10, 10, 7, 11])
                text = " ".join(chance.choices(words, k=chance.choice([1, 2, 6, 6])))
                page.append(Text(x, y, text, size, chance.choice([0, 0, 0, 1, 2])))
            pages.append(page)
        document = read(pdf(*pages))
        drawn = "".join(line.words for page in pages for line in page)
        assert sorted(filter(str.isalpha, document.text)) == sorted(filter(str.isalpha, drawn))
        for block in document.blocks:
            assert block.text.isprintable()
            assert block.text == block.text.strip() != ""
            placed = [at for origin in block.origins for at in range(origin.start, origin.end)]
            assert placed == sorted(set(placed))
            assert (
                {at for at, c in enumerate(block.text) if c != " "}
                <= set(placed)
                <= set(range(len(block.text)))
            )


def test_a_mutated_file_is_read_or_refused_plainly():
    original = pdf(paragraph(72, 100, CARGO, 30), paragraph(72, 100, FARES, 30))
    chance, outcomes = random.Random(7), set()
    for _ in range(300):
        data = bytearray(original)
        for _ in range(chance.randint(1, 12)):
            data[chance.randrange(9, len(data))] = chance.choice(b"0199-. /<>(\x00\xff")
        try:
            outcomes.add(bool(read(bytes(data)).text))
        except SkimlightError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}
