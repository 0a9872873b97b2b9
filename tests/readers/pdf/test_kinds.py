"""What is not the text itself is kept, but known for what it is."""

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

PROSE = (CARGO, FARES, DREDGING)


def between_prose(*parts):
    return read(pdf([*paragraph(72, 100, CARGO), *parts, *paragraph(72, 400, FARES)]))


def test_a_papers_first_page():
    page = [
        Text(150, 100, "How Harbours Grow", 20, BOLD),
        Text(200, 130, "First Author and Second Author", 12),
        Text(200, 144, "Department of Ports, author@example.org"),
        Text(280, 180, "Abstract", 10, BOLD),
        *paragraph(100, 196, CARGO, size=9),
        Text(100, 230, "Keywords: cranes, ferries, tides and the growth of ports.", 9),
        Text(72, 270, "1 Fares", 12, BOLD),
        *paragraph(72, 290, FARES),
        Text(72, 330, "1.1 Dredging", 10, BOLD),
        *paragraph(72, 346, DREDGING),
        Text(72, 700, "Copies may be made for use in class, provided that they are not sold.", 8),
        Text(30, 500, "Preprint, not yet reviewed by anyone at all", 18, turns=1),
    ]
    document = read(pdf(page))
    assert texts(document) == list(PROSE)
    assert texts(document, Kind.TITLE) == ["How Harbours Grow"]
    assert texts(document, Kind.HEADING) == ["Abstract", "1 Fares", "1.1 Dredging"]
    assert [block.level for block in document.blocks if block.kind is Kind.HEADING][1:] == [1, 2]
    assert texts(document, Kind.FOOTNOTE) == [page[-2].words]
    assert page[-1].words in texts(document, Kind.FURNITURE)


def test_running_heads_are_furniture_even_where_they_change():
    heads = ["The year in the harbour"] * 4 + ["Plans that the board has made for the future"]
    pages = [
        [
            Text(72, 70, head),
            *paragraph(72, 110, PROSE[n % 3]),
            Text(72, 720, f"This is page {n + 1} of the review."),
        ]
        for n, head in enumerate(heads)
    ]
    document = read(pdf(*pages))
    assert texts(document) == [*PROSE, CARGO, FARES]
    assert texts(document, Kind.FURNITURE)[::2] == heads


def test_text_that_is_the_same_on_every_page_is_still_text():
    letter = paragraph(72, 60, " ".join(PROSE))
    assert texts(read(pdf(letter, letter, letter))) == [" ".join(PROSE)] * 3


def test_line_numbers_stay_out_of_sentences():
    text = paragraph(72, 200, " ".join(PROSE), 60)
    page = [part for n, line in enumerate(text, 1) for part in (Text(40, line.y, str(n)), line)]
    assert texts(read(pdf(page))) == [" ".join(PROSE)]


def test_tables_code_formulas_and_contents():
    rows = [("Kind of cargo", "This year", "Last year"), ("Timber and pulp", "120", "95")]
    document = between_prose(
        *(
            Text(72 + 150 * x, 160 + 12 * y, cell)
            for y, row in enumerate(rows)
            for x, cell in enumerate(row)
        ),
        Text(72, 220, "for ship in harbour: unload(ship)", font=TYPEWRITER),
        Text(250, 260, "y = a + b (x + 1)"),
        Text(72, 300, "How the harbour was built . . . . . . . . . . . 12"),
    )
    assert texts(document) == [CARGO, FARES]
    assert texts(document, Kind.TABLE) == [" ".join(row) for row in rows]
    assert texts(document, Kind.CODE) == ["for ship in harbour: unload(ship)", "y = a + b (x + 1)"]


def test_prose_in_a_tables_cell_is_body():
    document = between_prose(Text(72, 200, "Channel"), *paragraph(200, 200, DREDGING, 70))
    assert texts(document) == [CARGO, f"Channel {DREDGING}", FARES]


def test_a_typewritten_document_is_not_code():
    page = [line._replace(font=TYPEWRITER) for line in paragraph(72, 100, CARGO, 60)]
    assert texts(read(pdf(page))) == [CARGO]


def test_a_quotation_in_small_print_at_the_foot_of_a_page_is_body():
    page = [*paragraph(72, 600, f"{CARGO} {FARES}"), *paragraph(90, 660, DREDGING, size=9)]
    assert texts(read(pdf(page))) == [f"{CARGO} {FARES}", DREDGING]


def test_an_appendix_after_the_references_is_body():
    entries = [
        f"[{n}] A. Author. The tides of the northern sea. Port Studies, 200{n}." for n in (1, 2, 3)
    ]
    document = between_prose(
        Text(72, 160, "References", 12, BOLD),
        *lines(72, 180, entries, 9, step=1.6),
        Text(72, 380, "A Fares in detail", 12, BOLD),
    )
    assert texts(document, Kind.REFERENCE) == entries
    assert texts(document) == [CARGO, FARES]


def test_a_books_imprint_endnotes_and_index():
    imprint = [
        "This book is printed on paper from managed forests.",
        "All rights reserved. ISBN 0-00-000000-0",
    ]
    notes = [
        "1. The harbour master kept the figures in a ledger of his own.",
        "2. The wreck has since been named.",
    ]
    index = [f"{word}, cost of, {n + 3}, {n + 40}" for n, word in enumerate(CARGO.split()[:12])]
    chapters = [paragraph(72, 200, " ".join(PROSE)) for _ in range(7)]
    document = read(
        pdf(
            lines(72, 500, imprint, 8, step=2),
            *chapters,
            [Text(72, 200, "Notes", 14, BOLD), *lines(72, 230, notes, 8, step=1.6)],
            [Text(72, 200, "Index", 14, BOLD), *lines(72, 230, index, 8)],
        )
    )
    assert " ".join(texts(document)) == " ".join(PROSE * 7)
    assert texts(document, Kind.FOOTNOTE) == notes


def test_text_outside_the_cropped_page_is_not_read():
    page = [*paragraph(72, 100, CARGO), Text(72, 20, "Second proofs, not for the printer.")]
    assert read(pdf(page, attributes="/CropBox[50 50 562 742]")).text == CARGO


def test_chapters_share_a_level_above_the_headings_that_look_like_them():
    names = [("Chapter 1: Cargo", 12), ("Cranes", 12), ("Chapter 2: Fares", 15), ("Tickets", 12)]
    pages = [
        [*paragraph(72, 200, CARGO), Text(72, 300, name, size, BOLD), *paragraph(72, 320, FARES)]
        for name, size in names
    ]
    document = read(pdf([*paragraph(72, 200, " ".join(PROSE * 2))], *pages))
    assert [block.level for block in document.blocks if block.kind is Kind.HEADING] == [1, 2, 1, 2]
