"""The editor guesses the height of what it has not shown. The reader must never notice."""

import random

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from gui.text.heights import Heights
from gui.theme import LIGHT

CHANCE = random.Random(0)
BOOK = "\n\n".join(
    f"Barge {n} left. " + CHANCE.choice(("It is ill. ", "WOW, MOMMA MOW. ")) * CHANCE.randrange(25)
    for n in range(1500)
)


@pytest.fixture
def deep(user):
    """A user half way through a book."""
    user.open_text(BOOK)
    middle = user.state.document.text.index("Barge 700 ")
    user.state.select(middle, middle)
    return user


def cursor_is_in_view(user):
    return user.editor.viewport().rect().contains(user.editor.cursorRect().center())


def test_a_measured_block_moves_those_below_it_by_the_error_of_its_guess():
    heights = Heights(per_character=0.5, per_block=10)
    heights.measure(1, length=100, height=75)  # guessed at 60
    assert [heights.top(n, 100 * n) for n in range(4)] == [0, 60, 135, 195]
    heights.replace(0, 0, grown=1)
    assert [heights.top(n, 100 * n) for n in range(4)] == [0, 60, 120, 195]


def test_only_the_text_near_the_reader_is_laid_out(deep):
    text = deep.editor.document()
    laid_out = [n for n in range(1500) if text.findBlockByNumber(n).layout().lineCount()]
    assert 700 in laid_out
    assert len(laid_out) < 150


@pytest.mark.parametrize("step", [-60, 60, -500])
def test_the_text_moves_by_just_as_much_as_is_scrolled(deep, step):
    editor, bar = deep.editor, deep.editor.verticalScrollBar()
    for _ in range(60):
        watched = editor.cursorForPosition(QPoint(200, 100)).position()
        before = editor.height_in_view(watched)
        bar.setValue(bar.value() + step)
        assert editor.height_in_view(watched) == before - step


def test_the_scroll_bar_leads_as_far_into_the_text_as_it_is_dragged(deep):
    bar, length = deep.editor.verticalScrollBar(), len(deep.state.document.text)
    for share in (0.1, 0.8, 0.3):
        bar.setValue(round(share * bar.maximum()))
        assert deep.editor.visible_span()[0] / length == pytest.approx(share, abs=0.02)


def test_the_ends_of_the_scroll_bar_are_the_ends_of_the_text(deep):
    bar = deep.editor.verticalScrollBar()
    bar.setValue(bar.maximum())
    assert deep.editor.visible_span()[1] == len(deep.state.document.text)
    bar.setValue(0)
    assert deep.editor.visible_span()[0] == 0


def test_the_cursor_stays_in_view_wherever_keys_send_it(deep):
    for key in ("PgUp", "PgUp", "PgUp", "Ctrl+End", "PgUp", "Up", "Ctrl+Home", "PgDown", "Down"):
        deep.press(key)
        assert cursor_is_in_view(deep), key


def test_zooming_and_resizing_keep_the_same_words_at_the_top(deep):
    top = deep.editor.visible_span()[0]
    for width in range(1280, 1000, -20):
        deep.window.resize(width, 700)
        QApplication.processEvents()
    deep.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    assert 0 <= top - deep.editor.visible_span()[0] < 60
    deep.press("Ctrl+0")
    deep.window.resize(1280, 900)
    QApplication.processEvents()
    assert deep.editor.visible_span()[0] == top


def test_typing_and_undoing_leave_the_view_where_it_is(deep):
    top = deep.editor.visible_span()[0]
    deep.type("Fog came down on the river. " * 4)
    deep.press("Return", "Ctrl+Z", "Ctrl+Z")
    assert deep.editor.visible_span()[0] == top


def test_all_of_a_book_can_be_selected_the_moment_it_is_shown(user):
    def select_all():
        user.press("Ctrl+A")

    user.open_text()
    user.state.documents_changed.connect(select_all)
    user.open_text(BOOK, "book.txt")
    assert user.state.selection == (0, len(user.state.document.text))


def test_a_selection_and_text_being_composed_are_drawn(reader):
    def picture():
        return reader.editor.viewport().grab(QRect(0, 0, 600, 100)).toImage()

    plain = picture()
    QApplication.sendEvent(reader.editor, QInputMethodEvent("ni hao ", []))
    assert picture() != plain
    QApplication.sendEvent(reader.editor, QInputMethodEvent())
    reader.press("Shift+End")
    corner = reader.editor.cursorRect().topLeft() + QPoint(-2, 2)
    assert picture().pixelColor(corner) == QColor(LIGHT.accent)
    assert not reader.traffic.saver.unsaved


def test_the_cursor_stays_in_view_as_a_new_text_grows_and_shrinks(user):
    user.press("Ctrl+N")
    QApplication.clipboard().setText(BOOK[:20_000])
    for key in (*["Return"] * 25, "Ctrl+V", "Return", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+A", "X"):
        user.press(key)
        assert cursor_is_in_view(user), key
    assert user.editor.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("entries", [3, 80])
def test_a_book_opens_at_its_text_but_keeps_a_short_contents_in_view(user, entries):
    contents = "\n\n".join(f"Voyage {n} . . . . . {n + 3}" for n in range(entries))
    user.open_text(f"Contents\n\n{contents}\n\n{BOOK[:5000]}")
    start, end = user.editor.visible_span()
    assert start <= user.state.document.text.index("Barge 0 ") < end
    assert (start == 0) == (entries == 3)
