import pytest

from engine.document import Block, Document, Kind, Origin
from engine.progress import Progress
from engine.readers.plain import from_text
from engine.text.structure import classify
from tests.text.reading import CASES, blocks_of, sentences_of, texts_of

PROSE = "The wells ran low in July, and the town had to buy its water from the next valley."
ENTRIES = [
    "Orlin, P. (2011). Bees and clover strips on farms. Journal of Bees, 4(2), 11-19.",
    "Harbour Board. Annual Review. Northfield, 1998.",
    "[3] L. Tasker, Clover and rye, in press.",
    "4. Зорина Е. Н. Пчёлы и клевер. М., 2015. С. 12.",
]


def text(*paragraphs):
    return "\n\n".join(paragraphs)


def outline(*paragraphs):
    blocks = from_text(text(*paragraphs), Progress()).blocks
    return [(block.level, block.text) for block in blocks if block.kind is Kind.HEADING]


def test_a_title_its_byline_and_a_heading_are_told_from_prose():
    assert blocks_of(text("Why the wells ran dry", "By Ana Quill", PROSE, "Next steps", PROSE)) == [
        ("title", "Why the wells ran dry"),
        ("furniture", "By Ana Quill"),
        ("body", PROSE),
        ("heading", "Next steps"),
        ("body", PROSE),
    ]


def test_headings_need_no_blank_lines():
    found = texts_of(CASES["heading_no_stop"]["text"])
    assert found == ["The wells ran low in July.", "Two bridges were resurfaced."]


def test_levels_follow_the_numbering():
    assert outline("1 Water", "1.1 Wells", PROSE, "1.1.1 Depth", PROSE, "2. Roads", PROSE) == [
        (1, "1 Water"),
        (2, "1.1 Wells"),
        (3, "1.1.1 Depth"),
        (1, "2. Roads"),
    ]
    assert outline("BOOK ONE", "CHAPTER I. The Mill.", PROSE, "Глава 2", PROSE) == [
        (1, "BOOK ONE"),
        (2, "CHAPTER I. The Mill."),
        (2, "Глава 2"),
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["THE SELLER IS NOT LIABLE FOR FLOOD DAMAGE CAUSED BY THE PUMPS."],
        ["“Yes”", "“No!”", "— Нет", "Why?", "Stop."],
        ["Bring these:", "A torch", "Two maps"],
        ["Flour", "Eggs", "Milk", "Salt", "Butter"],
        ["1. Shut the valve", "2. Drain the tank"],
        ["• Invoices were unsigned"],
        ["Кроме того, у особей, получавших экстракт"],
        ["The kit came from two makers (Tern in Leeds,", "Yorkshire) and Acme (Hull"],
        ["okay so we start", "yeah sure"],
        ["The wind is high tonight", "And all the boats are in", "We sit and mend the nets."],
        ["Figure 3 shows the fall in the water level.", "Section 4 applies to wells."],
        ["Section 4. The tenant must keep the drains clear."],
        ["Note: Wear gloves.", "Warning: Hot.", "Note: Wear boots.", "Warning: Sharp."],
        ["[1] In 2019 the appellant bought a farm.", "[2] In 2020 he sold it.", "[3] He sued."],
        ["Copyright law protects maps.", "Keywords are chosen by the editor."],
    ],
)
def test_prose_is_never_set_aside(lines):
    assert texts_of(text(PROSE, *lines, PROSE)) == [PROSE, *lines, PROSE]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Figure 2. The wells in July.", "caption"),
        ("Table 1: Yields", "caption"),
        ("Рисунок 3 – Схема насоса", "caption"),
        ("2-сурет. Құдық", "caption"),
        ("* * *", "furniture"),
        ("Page 3 of 9", "furniture"),
        ("Wells ........ 12", "furniture"),
        ("© 2020 Harbour Board. All rights reserved.", "furniture"),
        ("Keywords: wells, drought", "furniture"),
        ("Wheat     12     14", "table"),
        ("| Wheat | 12 |", "table"),
    ],
)
def test_a_line_that_shows_its_kind_gets_it(line, kind):
    assert blocks_of(text(PROSE, line, PROSE))[1] == (kind, line)


def test_a_reference_list_is_set_aside_and_an_appendix_after_it_is_not():
    found = text(PROSE, "References", *ENTRIES, "Appendix A", "In 2019 we dug two wells.")
    assert texts_of(found, "reference") == ENTRIES
    assert texts_of(found, "heading") == ["References", "Appendix A"]
    assert texts_of(found) == [PROSE, "In 2019 we dug two wells."]
    assert len(texts_of(CASES["references_section"]["text"])) == 1


@pytest.mark.parametrize("heading", ["References", "2 Normative references"])
def test_entries_may_be_numbered_in_round_brackets(heading):
    entry = "(1) For reviews, see: " + "Orlin, P. Bees and Clover. J. Bees 2011, 4, 11-19. " * 12
    assert texts_of(text(PROSE, heading, entry.strip()), "reference") == [entry.strip()]


def test_prose_under_the_heading_sources_is_body():
    prose = "Most of what we know comes from a diary that the miller began in 1820."
    assert texts_of(text(PROSE, "Sources", prose)) == [PROSE, prose]


def test_an_index_is_set_aside():
    entries = [f"{word}, 12, 14–15" for word in ("bees", "clover", "maps", "rye", "tar", "wells")]
    assert texts_of(text(PROSE, "Index", *entries), "reference") == entries


@pytest.mark.parametrize("pages", [("", ""), (" 1", " 7")])
def test_contents_end_where_the_text_begins(pages):
    entries = [f"The Wells{pages[0]}", f"The Roads{pages[1]}"]
    found = text("Review", "Contents", *entries, "The Wells", PROSE, "The Roads", PROSE)
    assert texts_of(found, "furniture") == ["Contents", *entries]
    assert texts_of(found, "heading") == ["The Wells", "The Roads"]


@pytest.mark.parametrize("kind", [Kind.TITLE, Kind.HEADING])
def test_the_heading_of_the_contents_goes_with_them_whatever_its_style(kind):
    blocks = [Block("Contents", kind), *map(Block, ("The Wells 1", "The Roads 7", PROSE))]
    kinds = [block.kind for block in classify(blocks, Progress())]
    assert kinds == [Kind.FURNITURE] * 3 + [Kind.BODY]


@pytest.mark.parametrize("line", ["Source: Harbour Board (2020).", "Источник: данные порта."])
def test_a_line_that_credits_a_source_is_a_caption(line):
    assert texts_of(text(PROSE, line, PROSE), "caption") == [line]


def test_the_contents_of_a_box_are_body():
    items = ["One pump", "Two hoses", "A key", "Spare seals"]
    assert set(items) <= set(texts_of(text(PROSE, "Contents", *items, "Setting Up", PROSE)))


def test_page_headers_are_set_aside_and_sentences_cross_them():
    paged = CASES["pdf_running_header"]["text"]
    single = paged.replace("\n\n", "\n")
    for version in (paged, paged.replace("\f", "\n"), single, single.replace("\f", "")):
        assert not any("Harbour" in body or body.isdigit() for body in texts_of(version))
        assert "Ferry traffic was flat, and the board froze all fares." in sentences_of(version)


def test_a_word_broken_across_pages_reads_as_one():
    found = sentences_of(text("The town could not have paid for the new irri-", "7", "gation."))
    assert found[0] == "The town could not have paid for the new irrigation."


def test_project_gutenbergs_header_and_licence_are_set_aside():
    found = text(
        "This eBook is for the use of anyone anywhere.",
        "*** START OF THE PROJECT GUTENBERG EBOOK WELLS ***",
        "Produced by Ana Quill",
        "WELLS",
        PROSE,
        "*** END OF THE PROJECT GUTENBERG EBOOK WELLS ***",
        "Updated editions will replace the previous one.",
    )
    assert texts_of(found) == [PROSE]
    assert texts_of(found, "title") == ["WELLS"]


@pytest.mark.parametrize(
    "form", ["{}: ", "[00:12] {} (chair): ", "{}:\n", "{}. ", "{} Voss  0:12\n"]
)
def test_speakers_stand_apart_from_what_they_say(form):
    turns = ["We start now.", "Fine by me", "The budget is first.", "It is too small."]
    names = ["ANNA", "TOMAS"] * 2
    found = "\n".join(form.format(name) + turn for name, turn in zip(names, turns, strict=True))
    assert texts_of(found) == turns
    assert texts_of(found, "furniture") == [form.format(name).strip() for name in names]


def test_if_nothing_would_be_left_as_body_all_of_it_is():
    blocks = [Block("Plans", Kind.TITLE), Block("Two new wells", Kind.HEADING, 1), Block("12")]
    assert {block.kind for block in classify(blocks, Progress())} == {Kind.BODY}


def test_kinds_that_a_reader_knows_are_kept_and_its_short_lines_trusted():
    blocks = (
        Block("Wells", Kind.HEADING, 2),
        Block("Figure 1. x = 2", Kind.CODE),
        Block("A short line"),
        Block(PROSE),
    )
    assert classify(blocks, Progress()) == blocks


def test_a_giant_paragraph_is_cut_between_sentences_and_keeps_its_origins():
    whole = " ".join([PROSE] * 500)
    blocks = classify([Block(whole, origins=(Origin(0, len(whole), 0, 0),))], Progress())
    assert [block.continues for block in blocks] == [False] + [True] * (len(blocks) - 1)
    assert Document(blocks).text.replace("\n", " ") == whole
    for block in blocks:
        assert len(block.text) <= 10_000
        assert block.text.endswith("valley.")
        assert whole[block.origins[0].offset :].startswith(block.text)
    assert classify(blocks, Progress()) == blocks


def test_a_contracts_title_and_lines_to_sign_on_are_not_its_text():
    found = blocks_of(
        text("ДОГОВОР № 17", "г. Тверь, 5 мая 2026 г.", PROSE, "Арендатор _______ /Петрова/")
    )
    assert (found[0][0], found[-1][0]) == ("title", "furniture")
    assert texts_of(text(PROSE, "The rent is ______ a month."))[-1] == "The rent is ______ a month."


@pytest.mark.parametrize("sent", ["[12/03/2026, 18:02:11]", "3/12/26, 6:02 PM -"])
def test_in_an_exported_chat_the_times_and_names_are_set_aside(sent):
    said = ["are we going", "yes, booked it", "i can drive", "bring sleeping bags"]
    lines = (
        f"{sent} {name}: {words}" for name, words in zip(["Mia", "Tom"] * 2, said, strict=True)
    )
    assert texts_of("\n".join(lines)) == said
