import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.document import Block
from engine.edits import Edit, with_edges


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("ab", max_size=8), st.text("ab", max_size=8))
def test_the_edit_between_two_texts_moves_every_other_character_to_its_place(old, new):
    edit = Edit.between(old, new)
    assert len(old) - edit.removed + edit.added == len(new)
    for at, character in enumerate(old):
        if not edit.deletes(at):
            assert new[edit.shifted(at)] == character
            assert edit.undone.shifted(edit.shifted(at)) == at


def test_one_character_in_a_replaced_paragraph_is_an_edit_of_one_character():
    assert Edit.between("Cargo rose.", "Cargo arose.") == Edit(6, 0, 1)
    assert Edit.between("Same.", "Same.") == Edit(5, 0, 0)


def test_a_deleted_character_is_where_it_was_cut_out():
    assert [Edit(2, 3, 1).shifted(at) for at in range(7)] == [0, 1, 2, 2, 2, 3, 4]


@pytest.mark.parametrize(
    ("pasted", "lines"),
    [("a", ["a"]), ("  a\t", [" a "]), ("\n\na \n", ["", "a", ""]), (" ", [" "]), ("\n", ["", ""])],
)
def test_pasted_text_keeps_a_space_or_a_break_at_its_ends(pasted, lines):
    blocks = [Block(word) for word in pasted.split()]
    assert [block.text for block in with_edges(blocks, pasted)] == lines
