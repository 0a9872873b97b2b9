import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.document import Block, Document, Kind, Mark, Origin

HEADING, BODY = Block("Fares", Kind.HEADING, 2), Block("They froze.")
LINES = st.lists(st.text("ab 😀", max_size=6), min_size=1, max_size=5)


def traced(lines):
    """Each character has its own source, and each "a" a mark."""
    return Document(
        tuple(
            Block(
                line,
                origins=(Origin(0, len(line), part, 100),),
                marks=tuple(Mark(at, True) for at, one in enumerate(line) if one == "a"),
            )
            for part, line in enumerate(lines)
        )
    )


def characters(document):
    """Each character, with its place in the source and whether it is marked."""
    marked = {mark.position for mark in document.marks}
    sources = {
        start + at: (origin.part, origin.offset + at - origin.start)
        for block, start in zip(document.blocks, document.starts, strict=False)
        for origin in block.origins
        for at in range(origin.start, origin.end)
    }
    return [(one, sources.get(at), at in marked) for at, one in enumerate(document.text)]


def span_in(document, data):
    return sorted(data.draw(st.integers(0, len(document.text))) for _ in "ab")


@settings(derandomize=True, database=None, deadline=None)
@given(LINES, st.lists(st.text("x\n", max_size=4), max_size=4), st.booleans(), st.data())
def test_through_any_edits_each_character_keeps_its_source_and_mark(lines, typed, paste, data):
    document = traced(lines)
    expected = characters(document)
    for text in typed:
        start, end = span_in(document, data)
        added = [Block(line) for line in text.split("\n")] if paste else text
        document = document.edited(start, end - start, added)
        expected[start:end] = [(one, None, False) for one in text]
        assert characters(document) == expected
        breaks = [at for at, one in enumerate(f"\n{document.text}\n") if one == "\n"]
        assert document.starts == breaks
        assert not any("\n" in block.text for block in document.blocks)


@settings(derandomize=True, database=None, deadline=None)
@given(LINES, st.data())
def test_an_excerpt_put_back_where_it_was_cut_out_changes_nothing(lines, data):
    document = traced(lines)
    start, end = span_in(document, data)
    restored = document.edited(start, end - start, "").edited(
        start, 0, document.excerpt((start, end))
    )
    assert characters(restored) == characters(document)


def test_a_cut_takes_the_origins_and_marks_within_it():
    block = Block(
        "abcdef", origins=(Origin(0, 3, 0, 10), Origin(3, 6, 1, 0)), marks=(Mark(4, True),)
    )
    assert block.cut(2, 5) == Block(
        "cde", origins=(Origin(0, 1, 0, 12), Origin(1, 3, 1, 0)), marks=(Mark(2, True),)
    )
    assert block.cut(0, 4).marks == ()


def test_an_edit_shares_the_blocks_that_it_does_not_touch():
    assert Document((HEADING, BODY)).edited(7, 0, "x").blocks[0] is HEADING


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ((5, 0, "!"), [HEADING._replace(text="Fares!"), BODY]),
        ((5, 0, "\nNew"), [HEADING, Block("New"), BODY]),
        ((0, 0, "New\n"), [Block("New"), HEADING, BODY]),
        ((0, 6, ""), [BODY]),
        ((5, 1, ""), [HEADING._replace(text="FaresThey froze.")]),
        ((0, 17, "New"), [Block("New")]),
        ((0, 0, [Block("Bus ")]), [HEADING._replace(text="Bus Fares"), BODY]),
        ((0, 0, [BODY, Block("")]), [BODY, HEADING, BODY]),
        ((6, 0, [HEADING]), [HEADING, Block("FaresThey froze.")]),
        ((17, 0, [Block(""), HEADING]), [HEADING, BODY, HEADING]),
        ((0, 6, []), [BODY]),
    ],
)
def test_text_that_was_there_keeps_its_kind(edit, expected):
    assert list(Document((HEADING, BODY)).edited(*edit).blocks) == expected


def test_a_sentence_has_one_mark_a_span_however_often_it_is_marked():
    spans = [(0, 5), (6, 10)]
    kept = Document((Block("Cargo"), Block("rose. Fares froze."))).marked(spans, True)
    assert kept.marks == (Mark(2, True), Mark(8, True))
    assert kept.marked(spans, False).marks == (Mark(2, False), Mark(8, False))
    assert kept.marked([(12, 24)], False).marked(spans, None).marks == (Mark(18, False),)
    assert kept.unmarked().marks == ()


def test_a_sentence_that_was_just_broken_in_two_has_its_marks_inside_its_blocks():
    broken = Document((Block("Cargo rose a lot."),)).edited(5, 1, "\n\n")
    kept = broken.marked([(0, 18)], True)
    assert [block.marks for block in kept.blocks] == [(Mark(2, True),), (), (Mark(5, True),)]
    assert kept.marked([(0, 18)], None) == broken


def test_only_text_from_a_pdf_has_a_page():
    block = Block("one two", origins=(Origin(0, 3, 4, 0), Origin(4, 7, 5, 0)))
    pdf = Document((block,), format="pdf").edited(7, 0, " typed")
    assert [pdf.page(span) for span in ((0, 7), (4, 7), (8, 13))] == [5, 6, None]
    assert Document((block,), format="docx").page((0, 7)) is None
