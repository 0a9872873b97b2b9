from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from engine.measures import Needs
from engine.methods import METHODS
from gui.editor.looks import Look
from gui.panels.panel import WorkingPanel
from tests.gui.user import LEFT


def column_of(rows, column):
    return [rows.index(row, column).data() for row in range(rows.rowCount())]


def omissions(user):
    return [line.split("  ·  ")[0] for line in column_of(user.panels.missing.items.model(), 0)]


def values(user, needs):
    return {id: label.text() for id, label in user.panels.quality.lists[needs].values.items()}


def lead(user, sentences):
    user.pick_from(user.window.toolbar.method, "lead")
    user.pick_from(user.window.toolbar.length.unit, "sentences")
    user.set_length(sentences)
    user.settle()


def test_the_scores_sort_and_a_row_goes_to_its_sentence(reader):
    lead(reader, 2)
    scores = reader.panels.scores
    reader.show_panel(scores)
    assert column_of(scores.rows, 0)[:3] == ["✓ 1", "✓ 2", "3"]
    assert column_of(scores.rows, 1)[:3] == ["1", "0.5", "0.333"]
    header = scores.table.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(1) + 20, 8))
    assert column_of(scores.rows, 0)[0] == "12"
    reader.click_row(scores.table, 0, 2)
    assert reader.at_cursor == "The board will meet nine times."


def test_why_gives_the_rank_and_the_reasons_of_the_sentence_at_the_cursor(reader):
    lead(reader, 1)
    reader.click(reader.commands.view.why)
    reader.click_on("The new crane lifts")
    why = reader.panels.why
    assert why.verdict.text() == "Left out. Ranks 2 of 12."
    assert why.bars.lines == [("comes early", 0.5)]
    reader.press("Ctrl+K")
    assert why.verdict.text() == "In the summary. Ranks 2 of 12. You chose to keep it."


def test_what_is_missing_is_one_click_from_being_added(reader):
    lead(reader, 1)
    missing = reader.panels.missing
    reader.show_panel(missing)
    listed = omissions(reader)
    assert {"Fares", "Plans", "4 May 2031", "$240"} <= set(listed)
    reader.click_row(missing.items, listed.index("$240"))
    reader.settle()
    assert reader.drawn(Look.KEPT) == ["Season tickets for the ferry cost $240."]
    assert "$240" not in omissions(reader)


def test_an_exception_to_a_picked_clause_is_offered(user):
    user.open_text(
        "8.1 The supplier's total liability is limited to the fees paid to the supplier. "
        "8.2 Section 8.1 does not apply to data breaches. "
        "8.3 The supplier will send invoices for fees monthly."
    )
    lead(user, 1)
    user.show_panel(user.panels.missing)
    items = user.panels.missing.items
    user.click_row(items, omissions(user).index("A limit on clause 8.1"))
    assert "8.2 Section 8.1 does not apply to data breaches." in user.picks


def test_the_measures_follow_the_slider(reader):
    reader.show_panel(reader.panels.quality)
    assert "…" not in values(reader, Needs.NOTHING).values()
    reader.set_length(100)
    reader.settle()
    shown = values(reader, Needs.NOTHING)
    assert (shown["compression"], shown["term_coverage"]) == ("100.0%", "100.0%")
    assert shown["js_divergence"] == "0.000"
    assert reader.panels.quality.curve.place == (1, 1)


def test_a_click_on_the_curve_sets_the_length(reader):
    reader.show_panel(reader.panels.quality)
    curve = reader.panels.quality.curve
    QTest.mouseClick(curve, LEFT, pos=curve.plot().center().toPoint())
    assert reader.window.toolbar.length.slider.value() == 50


def test_a_typed_or_opened_summary_gives_rouge(reader):
    lead(reader, 1)
    reader.show_panel(reader.panels.quality)
    reader.panels.quality.reference.setFocus()
    reader.type("Cargo rose sharply indeed")
    reader.settle()
    assert values(reader, Needs.REFERENCE)["rouge_1_recall"] == "50.0%"
    with reader.answering(reader.entering(reader.write("reference.txt", "Trains run late."))):
        reader.click(reader.panels.quality.open_reference)
    reader.settle()
    assert set(values(reader, Needs.REFERENCE).values()) == {"0.0%"}
    assert reader.panels.quality.reference.toPlainText() == "Trains run late."


def test_the_reader_s_own_picks_give_precision_and_recall_and_show_in_place(reader):
    lead(reader, 2)
    reader.show_panel(reader.panels.quality)
    reader.click(reader.panels.quality.pick)
    text = reader.shown_text
    for words in ("Cargo rose", "Gulls", "Cyclists", "Dredging"):
        reader.click_on(words)
    reader.press("Space")
    reader.settle()
    assert reader.shown_text == text
    assert [len(reader.drawn(one)) for one in (Look.CORRECT, Look.WRONG, Look.MISSED)] == [1, 1, 2]
    assert list(values(reader, Needs.PICKS).values()) == ["50.0%", "33.3%", "40.0%"]
    reader.click(reader.window.desk.area.banner.leave)
    assert reader.drawn(Look.PICKED) == reader.picks


def test_a_list_of_keywords_replaces_the_text_s_own(reader):
    with reader.answering(reader.entering(reader.write("keywords.txt", "zebra\nlion\n"))):
        reader.choose(reader.commands.summary.open_keywords)
    reader.settle()
    assert values(reader, Needs.NOTHING)["document_keyword_density"] == "0.0%"
    reader.click(reader.panels.quality.clear_keywords)
    reader.settle()
    assert values(reader, Needs.NOTHING)["document_keyword_density"] != "0.0%"


def test_compare_fills_in_every_method_and_a_click_switches_to_one(reader):
    compare = reader.panels.compare
    reader.show_panel(compare)
    assert list(compare.rows.entries) == list(METHODS)
    assert "…" not in column_of(compare.rows, compare.rows.columnCount() - 1)
    spread = compare.rows.entries["lead"].spread
    assert any(spread[:30])
    assert not any(spread[75:])
    reader.click_row(compare.table, list(METHODS).index("lead"))
    reader.settle()
    assert reader.window.toolbar.method.currentData() == "lead"


def test_hidden_panels_do_no_work(reader):
    reader.show_panel(reader.panels.scores)
    written = reader.panels.summary.text.toPlainText()
    reader.set_length(100)
    assert not any(panel.busy for panel in reader.window.findChildren(WorkingPanel))
    assert reader.panels.summary.text.toPlainText() == written
    reader.press("Alt+1")
    reader.settle()
    assert "Cyclists" in reader.panels.summary.text.toPlainText()
