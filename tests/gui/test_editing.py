from PySide6.QtGui import QGuiApplication

from engine.document import Kind
from gui.editor.looks import Look
from tests.gui.user import CONTROL, REVIEW

GULLS = "Gulls nested on the old shed."


def test_typing_summarizes_again_without_moving_the_cursor_or_the_view(user):
    filler = "\n\n".join(
        f"Barge {n} carried timber down the river to the mill." for n in range(200)
    )
    user.open_text(f"{filler}\n\n{REVIEW}")
    user.press("Ctrl+End")
    user.type(" Fog closed the harbour twice.")
    cursor, scrolled = user.editor.textCursor().position(), user.editor.verticalScrollBar().value()
    user.settle()
    assert user.at_cursor == "Fog closed the harbour twice."
    assert user.editor.textCursor().position() == cursor
    assert user.editor.verticalScrollBar().value() == scrolled > 0


def test_typing_from_nothing_is_enough(user):
    user.click(user.window.welcome.type)
    user.type("Otters eat crabs. Otters sleep afloat.")
    user.settle()
    assert user.drawn() == user.picks == ["Otters eat crabs."]


def test_old_highlights_move_with_the_text_until_the_new_ones_come(reader):
    before = reader.drawn()
    reader.press("Ctrl+Home", "End", "Return")
    reader.type("A preface")
    assert not reader.state.fresh
    assert reader.drawn() == before


def test_undo_takes_back_a_word_at_a_time_and_redo_brings_it_back(reader):
    original = reader.shown_text
    reader.press("Ctrl+End")
    reader.type(" Fog came")
    reader.press("Ctrl+Z")
    assert reader.shown_text == original + " Fog"
    reader.press("Ctrl+Z")
    assert reader.shown_text == original
    assert not reader.window.isWindowModified()
    reader.press("Ctrl+Shift+Z", "Ctrl+Y")
    assert reader.shown_text == reader.state.document.text == original + " Fog came"


def test_undoing_a_deletion_restores_headings_and_marks(reader):
    reader.click_on("Gulls", CONTROL)
    before = reader.state.document
    reader.press("Ctrl+A", "Del")
    reader.settle()
    assert reader.shown_text == ""
    assert reader.state.summary is None
    reader.press("Ctrl+Z")
    reader.settle()
    assert reader.state.document == before
    assert reader.drawn(Look.KEPT) == [GULLS]
    assert reader.editor.document().firstBlock().charFormat().font().bold()


def test_a_new_line_after_a_heading_is_body_text(reader):
    reader.click_on("Fares")
    reader.press("End", "Shift+Return")
    reader.type("Nobody complained.")
    kinds = {block.text: block.kind for block in reader.state.document.blocks}
    assert (kinds["Fares"], kinds["Nobody complained."]) == (Kind.HEADING, Kind.BODY)


def test_pasted_lines_are_mended_and_leave_the_marks_around_them(reader):
    reader.click_on("Gulls", CONTROL)
    QGuiApplication.clipboard().setText(
        "The reservoir fell to a third of its usual level during\r\n"
        "the summer, and the town council asked the 🚢 pilots to\r\nwait. "
    )
    reader.click_on("Timber")
    reader.press("Left", "Ctrl+V")
    reader.settle()
    assert "one. The reservoir fell" in reader.shown_text
    assert "during the summer" in reader.shown_text
    assert "pilots to wait. Timber made" in reader.shown_text
    assert reader.shown_text == reader.state.document.text
    assert reader.drawn(Look.KEPT) == [GULLS]


def test_editing_after_emoji_changes_the_right_characters(user):
    user.open_text("Cups 🏆🏆 shone\u00a0brightly. Fans sang.")
    user.click_on("shone")
    user.press("Left", "Left", "Backspace")
    user.type("x")
    assert user.state.document.text == user.shown_text
    assert user.shown_text.startswith("Cups 🏆x shone")


def test_copying_from_the_text_gives_the_selection(reader):
    reader.press("Ctrl+Home", "Shift+End", "Ctrl+C")
    assert QGuiApplication.clipboard().text() == "Harbour Board Annual Review"


def test_dragged_text_takes_its_mark_along_and_spares_the_headings_that_it_crosses(reader):
    reader.click_on("Gulls", CONTROL)
    before, start = reader.state.document, reader.shown_text.index(GULLS)
    reader.state.history.move((start - 1, start + len(GULLS)), len(reader.shown_text))
    reader.settle()
    assert reader.shown_text.endswith(f"nine times. {GULLS}")
    assert [one.kind for one in reader.state.document.blocks] == [one.kind for one in before.blocks]
    assert reader.drawn(Look.KEPT) == [GULLS]
    reader.press("Ctrl+Z")
    assert reader.state.document == before


def test_keys_straight_after_a_paste_find_it_in_place(reader):
    QGuiApplication.clipboard().setText("Fog came.\n\nRain fell.")
    reader.press("Ctrl+End", "Return", "Ctrl+V", "Return", "Ctrl+V")
    reader.type(" Then sun.")
    assert reader.shown_text.endswith("Fog came.\nRain fell.\nFog came.\nRain fell. Then sun.")


def test_a_long_paste_never_replaces_what_was_selected_after_it(reader):
    QGuiApplication.clipboard().setText("Barges carried timber down to the mill.\n\n" * 2000)
    reader.press("Ctrl+End", "Ctrl+V", "Ctrl+A")
    reader.settle()
    assert reader.shown_text.startswith("Harbour Board")
    assert reader.shown_text.count("Barges") == 2000


def test_undo_brings_back_the_reader_s_own_picks(reader):
    reader.click_on("Gulls")
    reader.state.sentences.toggle_own_pick(reader.state.sentence)
    picks = reader.state.own_picks
    reader.press("Ctrl+A", "Del", "Ctrl+Z")
    reader.settle()
    assert reader.state.own_picks == picks
