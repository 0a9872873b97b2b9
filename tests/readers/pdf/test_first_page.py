"""The title is found among what a publisher puts round it, and none of that is text."""

from engine.document import Kind
from tests.readers.pdf.making import (
    BOLD,
    CARGO,
    DREDGING,
    FARES,
    TYPEWRITER,
    Text,
    lines,
    paragraph,
    pdf,
    read,
    texts,
)

TITLE = Text(150, 160, "How Harbours Grow", 16, BOLD)
TEXT = [Text(72, 380, "1 Fares", 12, BOLD), *paragraph(72, 400, FARES)]


def test_a_title_of_two_lines_is_one():
    page = [Text(150, 125, "Tides and Trade:", 16, BOLD), TITLE, *TEXT]
    assert texts(read(pdf(page)), Kind.TITLE) == ["Tides and Trade: How Harbours Grow"]


def test_the_journals_name_is_not_the_title():
    page = [Text(200, 40, "Port Studies 12 (2021) 1-5", 7), Text(200, 100, "Port Studies", 20)]
    assert texts(read(pdf([*page, TITLE, *TEXT])), Kind.TITLE) == [TITLE.words]


def test_keywords_under_a_heading_of_their_own_are_furniture():
    keywords = [Text(72, 300, "KEYWORDS", 12, BOLD), Text(72, 318, "cranes, ferries, tides, ports")]
    document = read(pdf([TITLE, *paragraph(72, 220, CARGO), *keywords, *TEXT]))
    assert texts(document) == [CARGO, FARES]
    assert texts(document, Kind.HEADING) == ["1 Fares"]


def test_the_pages_before_a_books_title_are_not_its_text():
    advertisement = [Text(200, 400, "Order another copy from the shop:")]
    document = read(pdf(advertisement, [TITLE], TEXT))
    assert texts(document) == [FARES]


def test_a_standing_notice_in_a_font_of_its_own_is_furniture():
    words = ["This part of the gazette gives notice of the rules", "that the board means to make."]
    page = [*lines(72, 340, words, 8, TYPEWRITER), *TEXT, *paragraph(72, 450, DREDGING)]
    assert texts(read(pdf(page))) == [FARES, DREDGING]


def test_a_small_abstract_in_the_texts_font_is_no_notice():
    page = [*paragraph(72, 330, CARGO, size=8), *TEXT, *paragraph(72, 450, DREDGING)]
    assert texts(read(pdf(page))) == [CARGO, FARES, DREDGING]


def test_the_dash_after_the_word_abstract_is_no_part_of_the_heading():
    document = read(pdf([TITLE, *paragraph(72, 220, f"Abstract—{CARGO}"), *TEXT]))
    assert texts(document, Kind.HEADING)[0] == "Abstract"
    assert texts(document)[0] == CARGO
