import pytest

from engine.document import Block, Kind
from engine.edits import Edit
from engine.locating import sentences_at, span_indexes
from engine.progress import Progress
from tests.core import analysis_of

PAGES = ["Fog came. Cargo rose", Block("Page two", Kind.FURNITURE), Block("again.", continues=True)]


@pytest.fixture
def indexes():
    return span_indexes(analysis_of(PAGES, [""], ["Fares froze."]), Progress())


def test_a_sentence_is_found_on_both_sides_of_what_interrupts_it(indexes):
    found = [indexes[0].sentence_at(position) for position in (0, 8, 9, 10, 21, 30, 36)]
    assert found == [0, 0, None, 1, 2, 1, None]
    assert indexes[0].spans_of(1) == [(10, 20), (30, 36)]
    assert indexes[0].extent(range(1, 3)) == (10, 36)


def test_a_cursor_just_after_a_sentence_is_near_it(indexes):
    assert [indexes[0].sentence_near(cursor) for cursor in (0, 9, 10, 36)] == [0, 0, 1, 1]


def test_each_document_has_its_own_positions(indexes):
    assert sentences_at(indexes, [[9, 31], [0], [0]]) == {1, 3}


@pytest.mark.parametrize(
    ("edit", "first", "second"),
    [
        (Edit(4, 0, 2), [(0, 11)], (12, 22)),
        (Edit(0, 0, 2), [(2, 11)], (12, 22)),
        (Edit(9, 0, 2), [(0, 9)], (12, 22)),
        (Edit(7, 5, 1), [(0, 7)], (8, 16)),
        (Edit(0, 10, 0), [], (0, 10)),
    ],
)
def test_spans_move_with_the_text(indexes, edit, first, second):
    moved = indexes[0].edited(edit)
    assert (moved.spans_of(0), moved.spans_of(1)[0]) == (first, second)
