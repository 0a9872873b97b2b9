from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from gui.editor.looks import Look
from gui.theme import LIGHT
from tests.gui.user import LEFT, REVIEW

BARGES = "\n\n".join(f"Barge {n} carried {n} tons of timber to the mill." for n in range(600))
OTTERS = "Otters eat crabs. Otters sleep afloat in the kelp. Crabs hide from otters in the kelp."


def colour_behind(user, stroke):
    box = stroke.boxes[0]
    return (
        user.editor.viewport().grab().toImage().pixelColor(int(box.left() + 6), int(box.top() + 1))
    )


def test_fading_dims_the_rest_in_place_of_the_marker(reader):
    assert colour_behind(reader, reader.editor.strokes()[0]) == QColor(LIGHT.marker)
    reader.click(reader.commands.view.modes["fade"])
    assert len(reader.drawn(Look.DIMMED)) == 12 - len(reader.picks)
    picked = next(one for one in reader.editor.strokes() if one.look is Look.PICKED)
    assert colour_behind(reader, picked) == QColor(LIGHT.paper)


def test_next_and_previous_go_round_the_highlights(reader):
    reader.set_length(50)
    reader.editor.setFocus()
    visited = []
    for _ in range(len(reader.picks) + 1):
        reader.press("F8")
        visited.append(reader.at_cursor)
    assert visited == [*reader.picks, reader.picks[0]]
    reader.click(reader.commands.view.previous_highlight)
    assert reader.at_cursor == reader.picks[-1]


def test_the_marks_beside_the_scroll_bar_show_the_picks_and_lead_to_them(user):
    user.open_text(BARGES)
    user.pick_from(user.window.toolbar.method, "lead")
    user.settle()
    marks = user.window.desk.area.marks
    picture, height = marks.grab().toImage(), marks.height()
    assert picture.pixelColor(3, height // 10) != QColor(LIGHT.paper)
    assert picture.pixelColor(3, height // 2) == QColor(LIGHT.paper)
    QTest.mouseClick(marks, LEFT, pos=QPoint(3, height // 2))
    start, end = user.editor.visible_span()
    assert "Barge 300 " in user.state.document.text[start:end]


def test_find_steps_through_the_matches(reader):
    finder = reader.window.desk.area.finder
    reader.press("Ctrl+F")
    reader.type("CRANE")
    reader.settle()
    assert (reader.editor.textCursor().selectedText(), finder.count.text()) == ("crane", "1 of 3")
    reader.press("Return", "Return")
    assert reader.at_cursor == "A second crane is under study."
    reader.press("Shift+Return")
    assert finder.count.text() == "2 of 3"
    reader.type("x")
    reader.settle()
    assert finder.count.text() == "Not found"
    reader.press("Esc")
    assert reader.editor.hasFocus()


def test_zoom_enlarges_the_text_and_keeps_the_highlights(reader):
    height = reader.editor.strokes()[0].boxes[0].height()
    reader.press("Ctrl+=", "Ctrl+=")
    assert reader.editor.strokes()[0].boxes[0].height() > height * 1.15
    assert reader.drawn() == reader.picks
    reader.press("Ctrl+0")
    assert reader.editor.strokes()[0].boxes[0].height() == height


def test_a_long_text_opens_at_its_start_in_a_narrow_window(user):
    user.window.resize(1024, 640)
    user.open_text(f"{REVIEW}\n{BARGES}")
    user.until(lambda: user.editor.lineWrapColumnOrWidth() < user.editor.width())
    assert user.editor.verticalScrollBar().value() == 0
    assert user.drawn()[0] == user.picks[0]


def test_the_outline_counts_each_section_s_picks_and_leads_to_it(reader):
    reader.pick_from(reader.window.toolbar.method, "lead")
    reader.pick_from(reader.window.toolbar.length.unit, "sentences")
    reader.set_length(5)
    reader.settle()
    table = reader.window.desk.outline.table
    rows = [[table.model().index(row, n).data().strip() for n in (0, 1)] for row in (1, 2, 3)]
    assert rows == [["Cargo", "4"], ["Fares", "1"], ["Plans", "0"]]
    reader.click_row(table, 3)
    assert reader.at_cursor == "Plans"
    reader.press("F9")
    assert not table.isVisible()


def test_the_summary_stands_under_its_headings_and_a_click_goes_to_the_source(reader):
    reader.set_length(100)
    reader.click(reader.commands.view.layouts[1])
    reader.settle()
    text = reader.panels.summary.text
    assert "Fares\n•\tFerry traffic was flat for most of the year.\n•\t" in text.toPlainText()
    reader.click(reader.commands.view.layouts[0])
    reader.settle()
    assert "Fares\nFerry traffic was flat for most of the year. The board" in text.toPlainText()
    reader.click_on("The board froze", view=text)
    assert reader.at_cursor == "The board froze all ferry fares."


def test_a_long_summary_is_written_out_in_full_and_keeps_its_place(user):
    user.open_text(BARGES)
    user.set_length(90)
    user.settle()
    text = user.panels.summary.text
    assert text.toPlainText().splitlines() == user.picks
    text.verticalScrollBar().setValue(3000)
    top = text.cursorForPosition(QPoint(20, 0)).block().text()
    assert user.picks.index(top) > 50
    user.set_length(100)
    user.settle()
    assert text.toPlainText().splitlines() == user.picks
    assert text.cursorForPosition(QPoint(20, 0)).block().text() == top


def test_the_summary_is_read_by_keyboard_and_enter_goes_to_the_source(user):
    user.open_text(BARGES)
    user.panels.summary.text.setFocus()
    user.press("Ctrl+End", "Return")
    assert user.at_cursor == user.picks[-1]
    user.press("Tab")
    assert user.panels.summary.focus.words.hasFocus()


def test_markup_in_a_text_stays_text(user):
    user.open_text("Use <b>bold</b> &amp; <img src=x> tags with care.", "a&b <i>.txt")
    assert "<b>bold</b> &amp; <img src=x>" in user.panels.summary.text.toPlainText()
    user.show_panel(user.panels.scores)
    assert "&lt;b&gt;bold" in user.panels.scores.rows.index(0, 2).data(Qt.ItemDataRole.ToolTipRole)


def test_several_documents_are_summarized_together_or_one_at_a_time(user):
    user.drop(user.write("review.txt", REVIEW), user.write("otters.txt", OTTERS))
    user.settle()
    user.window.resize(1280, 600)
    user.set_length(100)
    user.settle()
    tabs, text = user.window.desk.area.tabs, user.panels.summary.text
    assert len(user.picks) == 15
    assert "otters.txt\nOtters eat crabs." in text.toPlainText()
    text.verticalScrollBar().setValue(text.verticalScrollBar().maximum())
    user.click_on("Otters sleep", view=text)
    assert (tabs.tabs.currentIndex(), user.shown_text) == (1, OTTERS)
    assert text.verticalScrollBar().value() == text.verticalScrollBar().maximum() > 0
    user.click(tabs.together)
    user.settle()
    assert user.drawn() == user.picks
    assert len(user.picks) == 3


def test_each_document_has_its_own_undo(reader):
    reader.type("New ")
    with reader.answering(reader.entering(reader.write("otters.txt", OTTERS))):
        reader.press("Ctrl+Shift+O")
    reader.settle()
    assert not reader.commands.edit.undo.isEnabled()
    reader.press("Ctrl+W")
    assert reader.shown_text.startswith("New Harbour")
    assert reader.commands.edit.undo.isEnabled()


def test_good_files_open_although_others_among_them_are_bad(user):
    user.drop(user.write("a.txt", ""), user.write("otters.txt", OTTERS), user.folder / "gone.txt")
    user.settle()
    assert user.shown_text == OTTERS
    assert "a.txt" in user.notice
    assert "gone.txt" in user.notice


def test_many_documents_are_chosen_from_a_list(user):
    user.drop(*(user.write(f"{n}.txt", f"Barge {n} left. {OTTERS}") for n in range(9)))
    user.settle()
    chooser = user.window.desk.area.tabs
    assert not chooser.tabs.isVisible()
    chooser.list.setFocus()
    user.press("Down", "Down")
    assert user.shown_text.startswith("Barge 2 ")
    for _ in range(3):
        user.click(chooser.close_shown)
    assert user.shown_text.startswith("Barge 5 ")
    assert (chooser.tabs.isVisible(), chooser.tabs.tabText(2)) == (True, "5.txt")


def test_adding_a_document_that_is_open_only_shows_it(user):
    review = user.write("review.txt", REVIEW)
    user.drop(user.write("otters.txt", OTTERS), review)
    user.settle()
    with user.answering(user.entering(review)):
        user.press("Ctrl+Shift+O")
    user.settle()
    assert (len(user.state.histories), user.state.current) == (2, 1)


def test_why_there_is_no_summary_stays_in_view(user, monkeypatch):
    user.drop(user.write("otters.txt", OTTERS), user.write("review.txt", REVIEW))
    user.settle()
    monkeypatch.setattr("engine.limits.MAX_WORDS", 100)
    user.type("x")
    user.settle()
    assert "too long" in user.window.status.counts.text()
    assert "one at a time" in user.panels.summary.notes.text()
