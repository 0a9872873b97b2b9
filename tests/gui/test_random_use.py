"""A seeded run of whatever a reader might do, much of it while jobs are running.

For a long run: SKIMLIGHT_STEPS=20000 pytest tests/gui/test_random_use.py
"""

import os
import random
import weakref

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.methods import METHODS
from engine.pipeline import summarize
from engine.progress import Progress
from engine.resources import RESOURCES
from gui.text.typography import formats, style_of
from gui.view import Tab
from tests.gui.user import CONTROL, LEFT, PLAIN, REVIEW

STEPS = int(os.environ.get("SKIMLIGHT_STEPS", "300"))
KEYS = (
    *("Return", "Backspace", "Del", "Ctrl+Backspace", "Shift+Down", "Shift+Left", "Ctrl+End", "Up"),
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+X", "Ctrl+V", "Ctrl+K", "Ctrl+D", "Ctrl+I", "Ctrl+A"),
    *("F8", "Shift+F8", "F9", "Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+=", "Ctrl+-", "Ctrl+.", "Ctrl+,"),
    *("Alt+1", "Alt+2", "Alt+3", "Alt+4", "Alt+5", "Ctrl+Shift+C", "Home", "End", "PgUp", "PgDown"),
)
PASTES = ("Fog 🌫 came. ", "One\r\n\r\nTwo lines here.\n", "\n", "שלום עולם. ", "a\u00a0b\tc", "\0")


def moves(user, chance):
    state, editor, commands = user.state, user.editor, user.commands

    def click():
        view = user.window.desk.area.views.currentWidget()
        point = QPoint(chance.randrange(600), chance.randrange(600))
        QTest.mouseClick(view.viewport(), LEFT, chance.choice((PLAIN, PLAIN, CONTROL)), point)

    def press():
        user.window.desk.area.views.currentWidget().setFocus()
        user.press(chance.choice(KEYS))

    def compose():
        event = QInputMethodEvent()
        event.setCommitString(chance.choice(("漢字。", "😀", "é")))
        QApplication.sendEvent(editor, event)

    def click_in_a_panel():
        panels = user.panels
        views = (panels.summary.text, panels.scores.table, panels.missing.items)
        for view in (*views, panels.compare.table, user.window.desk.outline.table):
            if view.isVisible():
                QTest.mouseClick(view.viewport(), LEFT, pos=QPoint(60, chance.randrange(200)))

    def scroll():
        bar = chance.choice((editor, user.panels.summary.text)).verticalScrollBar()
        bar.setValue(chance.randint(0, bar.maximum()))

    s = commands.summary
    switches = (
        *(s.only_selection, s.only_section, s.everything, s.include, s.synonyms, s.pick),
        *(s.clear_marks, *commands.view.layouts),
    )
    return (
        *(click, click, press, press, press, press, compose, click_in_a_panel, scroll),
        lambda: user.window.resize(chance.randint(900, 1400), chance.randint(500, 900)),
        lambda: QTest.keyClicks(editor, chance.choice(("x", ". ", "The crane fell. ", " "))),
        lambda: QGuiApplication.clipboard().setText(chance.choice(PASTES)),
        lambda: chance.choice(switches).trigger(),
        lambda: state.change(method=chance.choice([*METHODS])),
        lambda: state.change(focus=chance.choice(("", "crane", "ferry fares", "zebra"))),
        lambda: user.window.desk.area.tabs.tabs.setCurrentIndex(chance.randrange(3)),
        lambda: user.window.desk.area.tabs.together.click(),
        lambda: user.window.toolbar.length.slider.setValue(chance.randrange(1, 101)),
        state.summarize,
        lambda: user.qtbot.wait(chance.choice((1, 20, 200))),
    )


def assert_the_summary_is_of_the_text_as_it_stands(user):
    user.state.summarize() if not user.state.fresh else None
    user.settle()
    if user.state.summary:
        documents = [history.document for history in user.state.summarized]
        assert [one.text for one in user.state.summary.analysis.documents] == [
            one.text for one in documents
        ]
        if (
            user.state.summary.analysis.languages
            == (
                expected := summarize(documents, user.state.settings, Progress())
            ).analysis.languages
        ):
            assert user.state.summary.picks.tolist() == expected.picks.tolist()


def assert_the_lines_in_view_are_of_the_text_as_it_stands(editor):
    top = editor.verticalScrollBar().value()
    block = editor.flow.block_at(top)
    while block.isValid() and editor.flow.top(block) < top + editor.viewport().height():
        last = block.layout().lineAt(block.layout().lineCount() - 1)
        assert last.isValid()
        assert last.textStart() + last.textLength() == block.length() - 1
        assert last.rect().right() <= editor.lineWrapColumnOrWidth()
        if block.next().isValid():
            assert editor.flow.top(block.next()) - editor.flow.top(block) >= last.rect().bottom()
        block = block.next()


@pytest.mark.parametrize("seed", [1, 2])
def test_the_editor_the_document_and_the_summary_stay_in_step(user, seed):
    texts = (RESOURCES / "samples" / "ru.txt", RESOURCES / "self-test" / "sample.pdf")
    user.drop(user.write("review.txt", REVIEW), *texts)
    user.settle()
    chance = random.Random(seed)
    choices = moves(user, chance)
    for step in range(1, STEPS + 1):
        chance.choice(choices)()
        QApplication.processEvents()
        assert user.shown_text == user.state.document.text, step
        assert_the_lines_in_view_are_of_the_text_as_it_stands(user.editor)
        if step % 100 == 0:
            assert_the_summary_is_of_the_text_as_it_stands(user)
            for number, block in enumerate(user.state.document.blocks):
                shown = user.editor.document().findBlockByNumber(number).blockFormat()
                assert shown == formats(style_of(block))[0], (step, block)


def test_a_document_that_is_replaced_is_freed_without_waiting_for_the_collector(user):
    left = []
    for tab in (*Tab, Tab.SUMMARY):
        user.open_text(f"{REVIEW} Number {tab}.")
        user.state.change_view(panel=tab)
        user.settle()
        left += [weakref.ref(user.state.summary.analysis), weakref.ref(user.state.history)]
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert [one() is None for one in left] == [True] * (len(left) - 2) + [False] * 2
    assert len(user.window.findChildren(QTextDocument)) < 10
