"""Tables, charts and contents leave no sentences and no headings behind."""

import pytest

from engine.document import Kind
from tests.readers.pdf.making import (
    BOLD,
    CARGO,
    DREDGING,
    FARES,
    TYPEWRITER,
    Text,
    paragraph,
    pdf,
    read,
    sentences,
    texts,
)

ITEMS = [
    "The ferry usually leaves at the time that is shown.",
    "The crew are willing to help with heavy luggage.",
    "I would tell a friend to take the ferry as well.",
]


def between_prose(*parts):
    return read(pdf([*paragraph(72, 100, CARGO), *parts, *paragraph(72, 500, FARES)]))


def rows(y):
    return [
        cell
        for n, item in enumerate(ITEMS)
        for cell in (Text(72, y + 14 * n, f"Q{n + 1}"), Text(130, y + 14 * n, item))
    ]


@pytest.mark.parametrize("caption_at", [180, 250])
def test_sentences_in_a_captioned_table_are_set_aside(caption_at):
    caption = Text(72, caption_at, "Table 1: The questions")
    parts = sorted([caption, *rows(200)], key=lambda part: part.y)
    assert texts(between_prose(*parts)) == [CARGO, FARES]


def test_sentences_laid_out_as_a_table_are_text_without_a_caption():
    assert len(texts(between_prose(*rows(200)))) == 2 + len(ITEMS)


def test_a_cell_that_is_no_sentence_is_set_aside_without_a_caption():
    left = [Text(72, 200 + 30 * n, f"Q{n + 1}") for n in range(6)]
    right = [Text(300, 200 + 30 * n, f"Harbour master and {n + 2} of the pilots") for n in range(6)]
    assert texts(between_prose(*left, *right)) == [CARGO, FARES]


def test_a_note_under_a_table_goes_with_it():
    document = between_prose(
        Text(72, 180, "Table 1: The questions"), *rows(200), *paragraph(72, 270, DREDGING, size=8)
    )
    assert texts(document) == [CARGO, FARES]


def test_a_quotation_under_a_table_is_text():
    document = between_prose(
        Text(72, 180, "Table 1: The questions"), *rows(200), *paragraph(110, 270, DREDGING, size=8)
    )
    assert texts(document) == [CARGO, DREDGING, FARES]


def test_numbered_clauses_under_a_tables_caption_are_text():
    clauses = [
        part
        for n, item in enumerate(ITEMS)
        for part in (Text(72, 260 + 14 * n, f"4.{n + 1}"), Text(110, 260 + 14 * n, item))
    ]
    table = [Text(x, y, word) for y in (180, 194) for x, word in ((72, "May"), (200, "12"))]
    document = between_prose(*table, Text(72, 220, "Table 1: Crossings"), *clauses)
    assert texts(document)[1:-1] == [f"4.{n + 1} {item}" for n, item in enumerate(ITEMS)]


def test_a_chart_has_no_heading_and_no_sentences():
    chart = [
        Text(200, 200, "Reasons given", 16, BOLD),
        Text(90, 240, "THERE IS NO CROSSING LATE ENOUGH FOR THOSE WHO WORK IN TOWN.", 7),
        *[Text(400, 270 + 30 * n, f"{12 * n}%", 7) for n in range(4)],
    ]
    document = between_prose(*chart)
    assert texts(document) == [CARGO, FARES]
    assert texts(document, Kind.HEADING) == []


def test_a_heading_over_a_table_is_one_if_its_like_head_text():
    table = [Text(x, y, word) for y in (230, 244) for x, word in ((72, "May"), (200, "12"))]
    document = between_prose(
        Text(72, 200, "Crossings", 12, BOLD), *table, Text(72, 480, "Fares", 12, BOLD)
    )
    assert texts(document, Kind.HEADING) == ["Crossings", "Fares"]


def entries(numbers):
    names = ["Welcome", "Cargo", "Ferries", "Fares", "Dredging", "Staff", "Accounts", "Outlook"]
    return [
        Text(72, 200 + 24 * n, f"{number} {name} in the year", font=n % 2)
        for n, (number, name) in enumerate(zip(numbers, names, strict=True))
    ]


def test_contents_may_give_the_page_first():
    page = entries([2, 4, 9, 10, 16, 23, 25, 40])
    assert texts(between_prose(*page), Kind.FURNITURE) == [entry.words for entry in page]


def test_a_counted_list_is_no_contents():
    assert texts(between_prose(*entries(range(1, 9))), Kind.FURNITURE) == []


def test_a_heading_may_be_in_a_typewriters_font():
    document = between_prose(Text(72, 480, "Fares and Tickets", font=TYPEWRITER))
    assert texts(document, Kind.HEADING) == ["Fares and Tickets"]


def test_a_sentence_is_not_closed_up_over_its_formula():
    parts = ["The fare is fair only if we have", "f = (a + b) / 2 + c", "for every crossing."]
    page = [Text(x, 200 + 20 * n, parts[n]) for n, x in enumerate((72, 250, 72))]
    assert parts[0] in sentences(between_prose(*page))


def test_a_program_in_the_texts_own_font_is_code():
    program = "fit <- survfit(Surv(time, status) ~ group, data=lung, type=kind)"
    assert texts(between_prose(Text(72, 300, program)), Kind.CODE) == [program]


def test_a_note_in_the_texts_own_size_is_known_by_its_number():
    cited = Text(72, 200, "The board has published all of its accounts.²")
    note = Text(72, 300, "² They are kept at the harbour office.")
    assert texts(between_prose(cited, note), Kind.FOOTNOTE) == [note.words]
    assert texts(between_prose(note), Kind.FOOTNOTE) == []


def test_a_notes_number_may_be_as_large_as_the_text():
    note = [Text(72, 700, "6/"), Text(82, 700, "The accounts are kept at the harbour office.", 8)]
    document = read(pdf([*paragraph(72, 620, CARGO), *paragraph(72, 660, FARES), *note]))
    assert texts(document) == [CARGO, FARES]


def test_what_a_colon_leads_up_to_is_a_listing():
    document = between_prose(
        Text(72, 456, "When it has finished, the machine prints:"),
        Text(72, 480, "Ticket Ready", font=TYPEWRITER),
    )
    assert texts(document, Kind.CODE) == ["Ticket Ready"]
