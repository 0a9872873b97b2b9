"""Lines become paragraphs, in reading order, whatever comes between them."""

import textwrap

import pytest

from engine.document import Kind
from engine.progress import Progress
from engine.readers import read_file
from engine.resources import RESOURCES
from tests.readers.pdf.making import (
    BOLD,
    CARGO,
    DREDGING,
    FARES,
    TEX_SYMBOLS,
    Text,
    lines,
    paragraph,
    pdf,
    read,
    sentences,
    texts,
)

PROSE = f"{CARGO} {FARES} {DREDGING}"


def columns(count):
    wrapped = textwrap.wrap(PROSE, 100 // count)
    each = -(-len(wrapped) // count)
    return [
        lines(60 + n * 500 / count, 200, wrapped[n * each : (n + 1) * each]) for n in range(count)
    ]


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("drawn", ["in order", "last column first", "straight across"])
def test_columns_are_read_in_turn_however_they_were_drawn(count, drawn):
    ordered = columns(count)[::-1] if drawn == "last column first" else columns(count)
    page = [line for column in ordered for line in column]
    if drawn == "straight across":
        page.sort(key=lambda line: (line.y, line.x))
    assert " ".join(texts(read(pdf(page)))) == PROSE


def test_a_wide_abstract_comes_before_the_columns_under_it():
    abstract = (
        "This report tells how the harbour fared in a year of storms, and what comes next. " * 2
    )
    left, right = columns(2)
    document = read(pdf([*right, *left, *paragraph(60, 140, abstract, 110)]))
    assert " ".join(texts(document)) == abstract + PROSE


@pytest.mark.parametrize("step", [1.2, 2.2])
def test_an_indent_starts_a_paragraph_in_single_and_double_spacing(step):
    page, y = [], 100
    for text in (CARGO, FARES, DREDGING):
        first, *rest = paragraph(72, y, text, 60, step=step)
        page += [first._replace(x=90), *rest]
        y = rest[-1].y + 10 * step
    assert texts(read(pdf(page))) == [CARGO, FARES, DREDGING]


def test_list_items_are_paragraphs_even_when_their_bullets_are_drawn_last():
    items = ["a new crane for the north quay", "two electric ferries", "more parking"]
    page = [*paragraph(72, 100, CARGO), *lines(90, 140, items), *lines(72, 140, "•••")]
    assert texts(read(pdf(page))) == [CARGO, *(f"• {item}" for item in items)]


def test_a_sentence_runs_on_past_a_footnote_a_page_break_and_a_figure():
    start = (
        "The board has ordered a second ferry, which is to be built over two winters by the yard in"
    )
    first = [
        *paragraph(72, 600, CARGO, 90),
        Text(72, 650, start),
        Text(72, 690, "1 The figures are those of the harbour master.", 8),
        Text(300, 740, "1"),
    ]
    second = [
        Text(200, 150, "north quay", 7),
        Text(330, 170, "fuel depot", 7),
        Text(72, 220, "Figure 1: The harbour from the air.", 9),
        *lines(
            72,
            260,
            [
                "Bergen at a price that was fixed last spring. It will carry cars as well as",
                "people.",
            ],
        ),
        Text(300, 740, "2"),
    ]
    document = read(pdf(first, second))
    spans = sentences(document)[f"{start} Bergen at a price that was fixed last spring."]
    assert [document.page(span) for span in spans] == [1, 2]
    assert texts(document, Kind.TABLE) == ["north quay", "fuel depot"]


def test_a_word_divided_between_pages_is_whole_before_the_page_number():
    first = [
        *paragraph(72, 600, CARGO, 70),
        Text(72, 660, "The board has waited for a year to hear whether it may have the new equip-"),
    ]
    second = [Text(72, 100, "ment that it asked for.")]
    document = read(pdf([*first, Text(300, 740, "1")], [*second, Text(300, 740, "2")]))
    assert texts(document)[1].endswith("the new equipment")
    assert f"{texts(document)[1]} that it asked for." in sentences(document)


@pytest.mark.parametrize(
    ("end", "start", "joined"),
    [
        ("equip-", "ment", "equipment"),
        ("well-", "known", "well-known"),
        ("Anglo-", "French", "Anglo-French"),
        ("1998–", "2004", "1998–2004"),
        ("www.example.org/", "plans/ferry", "www.example.org/plans/ferry"),
        ("quay -", "and", "quay - and"),
    ],
)
def test_line_ends_are_mended(end, start, joined):
    page = lines(
        72, 100, [f"The board spoke at some length about the {end}", f"{start} of the port."]
    )
    assert texts(read(pdf(page))) == [
        f"The board spoke at some length about the {joined} of the port."
    ]


def test_a_drop_capital_belongs_to_its_word():
    rest = lines(
        94, 100, ["argo rose by a tenth last year, and the", "board was pleased with the result."]
    )
    document = read(pdf([Text(72, 112, "C", 30), *rest]))
    assert texts(document) == [
        "Cargo rose by a tenth last year, and the board was pleased with the result."
    ]


def test_a_raised_number_does_not_run_into_the_next_sentence():
    page = [
        Text(72, 100, "Cargo rose."),
        Text(118.1, 96, "12", 6),
        Text(128, 100, "Fares did not."),
    ]
    assert texts(read(pdf(page))) == ["Cargo rose.¹² Fares did not."]


def test_a_space_narrowed_by_kerning_is_kept():
    # "Cargo rose." is 46.1 points wide in 10-point Times.
    page = [Text(72, 100, "Cargo rose."), Text(119.3, 100, "The fares did not.")]
    assert texts(read(pdf(page))) == ["Cargo rose. The fares did not."]


def test_a_bold_opening_is_a_heading_of_its_own():
    page = [
        *paragraph(72, 100, CARGO),
        Text(72, 140, "Night boats.", font=BOLD),
        Text(128, 140, "They will run on Fridays and on holidays."),
    ]
    document = read(pdf(page))
    assert texts(document, Kind.HEADING) == ["Night boats."]
    assert texts(document)[-1] == "They will run on Fridays and on holidays."


def test_a_bold_opening_needs_no_stop_before_a_wide_space():
    # "Night boats" is 49.2 points wide in bold 10-point Times.
    page = [
        *paragraph(72, 100, CARGO),
        Text(72, 140, "Night boats", font=BOLD),
        Text(131, 140, "They will run on Fridays and on holidays."),
    ]
    assert texts(read(pdf(page)), Kind.HEADING) == ["Night boats"]


def test_a_text_that_breaks_no_words_keeps_the_hyphen_that_ends_a_line():
    broken = ["The board has bought a small and quite stand-", "alone radio for the pilot's boat."]
    filler = paragraph(72, 140, " ".join([CARGO] * 9), letters=45)
    assert "stand-alone radio" in texts(read(pdf([*lines(72, 100, broken), *filler])))[0]


def test_a_divided_word_is_joined_before_a_notes_mark():
    page = lines(72, 100, ["The board asked the pilots for their expla-", "nations¹ of the delay."])
    assert "explanations¹" in texts(read(pdf(page)))[0]


def test_a_sentence_that_runs_off_the_page_is_read_to_its_end():
    wrapped = ["The board means to buy a new ferry", "as soon as it can.", "Nobody sees this."]
    assert texts(read(pdf(lines(72, 788, wrapped)))) == [" ".join(wrapped[:2])]


def test_a_side_column_is_not_read_between_a_heading_and_its_text():
    page = [
        *paragraph(320, 100, CARGO, letters=50),
        Text(320, 190, "Fares", 12, BOLD),
        *paragraph(72, 215, DREDGING, letters=40),
        *paragraph(320, 215, FARES, letters=50),
    ]
    assert [block.text for block in read(pdf(page)).blocks] == [DREDGING, CARGO, "Fares", FARES]


def test_the_signs_of_texs_symbol_font_are_not_digits():
    # "We know that x" is 63.9 points wide in 10-point Times.
    page = [
        Text(72, 100, "We know that x"),
        Text(136, 100, "0", font=TEX_SYMBOLS),
        Text(147, 100, "is the same as x0 in every case."),
    ]
    assert texts(read(pdf(page))) == ["We know that x′ is the same as x0 in every case."]


def test_a_page_may_have_a_line_spacing_of_its_own():
    wrapped = ["The board has asked the Harbour Master and the", "Chief Pilot to report in June."]
    tight = [*paragraph(72, 100, " ".join([CARGO, FARES, DREDGING] * 2), letters=50)]
    loose = [*lines(72, 100, wrapped, step=2), *paragraph(72, 170, CARGO + FARES, 46, step=2)]
    assert " ".join(wrapped) in texts(read(pdf(tight, loose)))


def test_a_tab_in_a_paragraphs_first_line_makes_no_table():
    page = [
        Text(72, 100, "Night Boats"),
        Text(150, 100, "The board has asked for a report from the"),
        Text(72, 112, "Harbour Master on what it would cost to run them in winter."),
    ]
    assert texts(read(pdf(page))) == [" ".join(part.words for part in page)]


def test_sideways_pages_read_like_upright_ones():
    wrapped = textwrap.wrap(CARGO, 70)
    page = [Text(100 + 12 * n, 700, line, turns=1) for n, line in enumerate(wrapped)]
    assert texts(read(pdf(page))) == texts(read(pdf(page, attributes="/Rotate 90"))) == [CARGO]


def test_the_same_prose_as_pdf_and_docx_gives_the_same_sentences():
    as_pdf, as_docx = (
        list(sentences(read_file(str(RESOURCES / "self-test" / name), Progress())))
        for name in ("sample.pdf", "sample.docx")
    )
    assert as_pdf == as_docx
    assert len(as_pdf) > 5
