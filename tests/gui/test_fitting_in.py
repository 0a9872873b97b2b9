import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QAction, QColor, QGuiApplication, QPalette, QWheelEvent
from PySide6.QtWidgets import QApplication

from engine.resources import RESOURCES
from engine.settings import Length, Settings
from gui.faults import FaultReporter
from gui.help import About, Help
from gui.theme import DARK, LIGHT, VEIL
from gui.view import Mode, View
from tests.gui.user import CONTROL


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("c", [LIGHT, DARK], ids=["light", "dark"])
def test_every_text_meets_wcag_aa(c):
    pairs = zip(QColor(c.text).getRgbF(), QColor(c.paper).getRgbF(), strict=True)
    dimmed = QColor.fromRgbF(*(ink * (1 - VEIL) + paper * VEIL for ink, paper in pairs))
    surfaces = (c.paper, c.chrome, c.hover, c.tint, c.bad_tint)
    texts = [
        *((c.text, ground) for ground in (*surfaces, c.marker, c.good_tint)),
        *((ink, ground) for ink in (c.quiet, c.accent) for ground in surfaces),
        *((ink, c.paper) for ink in (dimmed, c.good, c.bad)),
        (c.on_accent, c.accent),
    ]
    assert min(contrast(*pair) for pair in texts) >= 4.5
    shapes = [(ink, ground) for ink in (c.edge, c.marker_edge) for ground in (c.paper, c.chrome)]
    assert min(contrast(*pair) for pair in shapes) >= 3


def test_dark_can_be_chosen(reader):
    options = {one.data(): one for one in reader.window.menus.appearance.actions()}
    boxes = reader.editor.strokes()[0].boxes
    reader.choose(options["dark"])
    assert reader.editor.strokes()[0].boxes == boxes
    assert QApplication.palette().color(QPalette.ColorRole.Base) == QColor(DARK.paper)
    assert reader.editor.grab().toImage().pixelColor(3, 3) == QColor(DARK.paper)
    reader.choose(options["light"])
    assert reader.theme.colours is LIGHT


def test_settings_geometry_and_recent_files_are_remembered(launch):
    user = launch()
    user.open_text()
    user.pick_from(user.window.toolbar.method, "luhn")
    user.set_length(35)
    user.editor.setFocus()
    user.press("Ctrl+2", "Ctrl+=")
    user.window.resize(user.window.width(), 700)
    user.window.close()

    user = launch()
    assert user.state.settings == Settings(method="luhn", length=Length(35))
    assert user.state.view == replace(View(), mode=Mode.FADE, zoom=110)
    assert user.window.height() == 700
    recent = user.window.menus.recent
    recent.popup(user.window.pos())
    user.choose_in(recent, recent.actions()[0])
    user.settle()
    assert user.shown_text.startswith("Harbour Board")


def test_damaged_settings_give_way_to_the_defaults(launch, tmp_path):
    (tmp_path / "settings.ini").write_text(
        "[General]\nmethod=gone\nrecent=\n[length]\namount=many\nunit=7\n"
        "[view]\nzoom=-3\n[window]\ngeometry=x\ncolumns=1,2\n"
    )
    user = launch()
    assert (user.state.settings, user.state.view) == (Settings(), View())


def test_every_panel_fits_a_small_screen(reader):
    reader.press("Ctrl+I", "Ctrl+F")
    reader.window.resize(1024, 640)
    for number in range(1, 6):
        reader.press(f"Alt+{number}")
        QApplication.processEvents()
        assert reader.window.size().toTuple() == (1024, 640)
        assert reader.window.toolbar.export.isVisible()


def test_tab_reaches_every_control_and_each_has_a_name(reader):
    for number in range(1, 6):
        reader.press(f"Alt+{number}")
        reached = set()
        for _ in range(80):
            reader.press("Tab")
            reached.add(QApplication.focusWidget())
        toolbar = reader.window.toolbar
        assert {reader.editor, toolbar.method, toolbar.length.slider, toolbar.export} <= reached
        assert any(reader.panels.tabs.currentWidget().isAncestorOf(one) for one in reached)
        for widget in reached:
            spoken = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            assert spoken, widget


def test_no_two_commands_share_a_shortcut(user):
    keys = [key.toString() for one in user.window.findChildren(QAction) for key in one.shortcuts()]
    assert len(keys) == len(set(keys)) > 30


def test_help_and_about_open(user):
    user.press("F1")
    assert "Ctrl+K" in user.window.findChild(Help).text.toPlainText()
    user.window.findChild(Help).close()
    user.choose(user.commands.help.about)
    assert "Princeton" in user.window.findChild(About).notices.toPlainText()
    user.window.findChild(About).close()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_shows_its_details_and_loses_nothing(reader, monkeypatch):
    reporter = FaultReporter(reader.window)
    monkeypatch.setattr(sys, "excepthook", reporter.report)
    monkeypatch.setattr("gui.state.compute", lambda *_: 1 / 0)
    with reader.answering(reader.pressing("Copy the details")):
        reader.type("New ")
    assert "ZeroDivisionError" in QGuiApplication.clipboard().text()
    assert reader.shown_text.startswith("New Harbour")
    assert reader.traffic.saver.unsaved


def test_the_window_shows_before_any_heavy_library_is_loaded():
    code = "import sys, gui.application; print({'numpy', 'nltk', 'lxml'} & set(sys.modules))"
    run = subprocess.run([sys.executable, "-c", code], cwd=RESOURCES.parent, capture_output=True)
    assert run.stdout.strip() == b"set()"


@pytest.mark.qt_no_exception_capture
def test_the_window_can_be_closed_after_an_error_in_a_summary_that_was_awaited(reader, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", lambda *_: None)
    monkeypatch.setattr("gui.state.compute", lambda *_: 1 / 0)
    reader.type("x")
    reader.press("Ctrl+Z", "Ctrl+Shift+C")
    reader.settle()
    assert reader.window.close()


def test_a_shutdown_that_does_not_ask_keeps_the_settings_and_the_recovery_copy(reader):
    reader.set_length(35)
    reader.click_on("Gulls")
    reader.type("x")
    reader.until(reader.window.recovery.path.exists)
    reader.window.stop()
    assert reader.window.recovery.path.exists()
    assert reader.store.value("length/amount") == 35


def test_a_narrow_window_keeps_every_button_of_the_toolbar(reader):
    reader.press("F9")
    reader.window.resize(400, 500)
    reader.settle()
    assert reader.window.toolbar.export.isVisible()


def test_f6_goes_round_the_parts_of_the_window(reader):
    desk, reached = reader.window.desk, []
    for _ in range(4):
        reader.press("F6")
        reached.append(QApplication.focusWidget())
    slider = reader.window.toolbar.length.slider
    assert reached == [desk.panels.tabs.tabBar(), slider, desk.outline.table, reader.editor]


def test_a_touchpad_s_small_turns_add_up_to_a_zoom(reader):
    for _ in range(9):
        turn = (QPoint(), QPoint(0, 15), Qt.MouseButton.NoButton, CONTROL)
        event = QWheelEvent(QPointF(), QPointF(), *turn, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(reader.editor.viewport(), event)
    assert reader.state.view.zoom == 110
