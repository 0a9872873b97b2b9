from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from gui.editor.looks import Look
from tests.gui.user import CONTROL, REVIEW

GULLS = "Gulls nested on the old shed."
DEPOSIT = "The deposit for moorings is not refundable."


def right_click(user, view, point):
    viewport = view.viewport()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
    QApplication.sendEvent(viewport, event)
    return QApplication.activePopupWidget()


def test_a_kept_sentence_survives_the_slider_the_method_and_edits_elsewhere(reader):
    reader.click_on("Gulls")
    reader.press("Ctrl+K")
    reader.set_length(1)
    assert reader.picks == [GULLS]
    reader.pick_from(reader.window.toolbar.method, "sumbasic")
    reader.click_on("Timber")
    reader.type("all t")
    reader.settle()
    assert reader.drawn(Look.KEPT) == reader.picks == [GULLS]


def test_a_dropped_sentence_stays_out_even_at_full_length_until_it_is_undone(reader):
    reader.set_length(100)
    reader.click_on("Gulls")
    reader.press("Ctrl+D")
    assert GULLS not in reader.picks
    assert reader.drawn(Look.DROPPED) == [GULLS]
    assert GULLS in reader.shown_text
    reader.press("Ctrl+Z")
    assert GULLS in reader.picks


def test_the_mouse_keeps_and_drops(reader):
    menu = right_click(reader, reader.editor, reader.point_at("Gulls"))
    reader.choose_in(menu, reader.commands.summary.keep)
    assert reader.drawn(Look.KEPT) == [GULLS]
    reader.click(reader.commands.summary.drop)
    assert reader.drawn(Look.DROPPED) == [GULLS]
    reader.click_on("Gulls", CONTROL)
    assert not any(reader.state.summary.marks)


def test_a_plain_click_marks_nothing(reader):
    reader.click_on("Gulls")
    assert not any(reader.state.summary.marks)


def test_all_marks_can_be_forgotten_at_once(reader):
    before = reader.picks
    for words in ("Gulls", "Cyclists"):
        reader.click_on(words, CONTROL)
    reader.choose(reader.commands.summary.clear_marks)
    assert reader.picks == before


def test_what_is_set_aside_is_dimmed_counted_and_can_be_put_back(user):
    entry = "Orlin, P. (2011). Bees and clover strips on farms. Journal of Bees, 4(2), 11-19."
    user.open_text(f"{REVIEW}\nReferences\n\n{entry}\n\n{entry.replace('Orlin', 'Tasker')}\n")
    dimmed = user.drawn(Look.DIMMED)
    assert "Orlin" in dimmed[0]
    assert user.window.status.set_aside.text() == f"{len(dimmed)} set aside"
    user.click_on("Orlin", CONTROL)
    assert dimmed[0] in user.picks
    user.click(user.window.status.set_aside)
    user.settle()
    assert user.drawn(Look.DIMMED) == []


def test_typed_focus_words_bring_their_sentence_in(reader):
    reader.set_length(5)
    reader.panels.summary.focus.words.setFocus()
    reader.type("deposits\r")
    reader.settle()
    assert reader.picks == [DEPOSIT]


def test_a_key_phrase_is_a_chip_that_switches_the_focus_on_and_off(reader):
    before, chips = reader.picks, reader.panels.summary.focus.chips.buttons
    chip = next(chip for phrase, chip in chips.items() if phrase.lower() == "ferry")
    reader.click(chip)
    reader.settle()
    assert all("ferry" in pick.lower() for pick in reader.picks)
    reader.click(chip)
    reader.settle()
    assert reader.picks == before


def test_only_the_selection_is_summarized_until_everything_is_asked_for(reader):
    reader.click_on("Ferry traffic")
    reader.press("Home", "Ctrl+Shift+End")
    reader.choose(reader.commands.summary.only_selection)
    reader.settle()
    reader.set_length(100)
    assert reader.picks[0] == "Ferry traffic was flat for most of the year."
    assert len(reader.picks) == 8
    reader.click(reader.window.desk.area.banner.leave)
    reader.settle()
    assert len(reader.picks) == 12


def test_one_section_is_summarized_and_stays_so_through_edits_above_it(reader):
    table = reader.window.desk.outline.table
    menu = right_click(reader, table, table.visualRect(table.model().index(2, 0)).center())
    reader.choose_in(menu, menu.actions()[0])
    reader.set_length(100)
    reader.click_on("Gulls")
    reader.type("reat flocks of noisy grey and white herring g")
    reader.settle()
    assert (reader.picks[0][:5], reader.picks[-1]) == ("Ferry", "Cyclists still travel free.")


def test_the_section_at_the_cursor_can_be_summarized_from_the_menu(reader):
    reader.click_on("Dredging")
    reader.choose(reader.commands.summary.only_section)
    reader.settle()
    assert reader.state.summary.total_sentences == 4


def test_synonyms_can_count_as_one_word(user):
    user.open_text("The car stalled. The automobile rolled. Owls hunt.")
    terms = user.state.summary.analysis.term_count
    user.choose(user.commands.summary.synonyms)
    user.settle()
    assert user.state.summary.analysis.term_count == terms - 1


def test_a_whole_selection_is_kept_in_one_step(reader):
    reader.click_on("Dredging")
    reader.press("Ctrl+Shift+End", "Ctrl+K")
    assert len(reader.drawn(Look.KEPT)) == 4
    reader.press("Ctrl+Z")
    assert reader.drawn(Look.KEPT) == []


def test_a_sentence_can_be_kept_as_soon_as_it_is_typed(reader):
    reader.press("Ctrl+End")
    reader.type(" Fog came twice.")
    reader.press("Ctrl+K")
    reader.settle()
    assert reader.drawn(Look.KEPT) == ["Fog came twice."]


def test_a_sentence_kept_elsewhere_waits_while_one_section_is_summarized(reader):
    reader.click_on("Gulls", CONTROL)
    reader.click_on("Dredging")
    reader.choose(reader.commands.summary.only_section)
    reader.settle()
    assert GULLS not in reader.picks
    reader.choose(reader.commands.summary.everything)
    reader.settle()
    assert GULLS in reader.picks
