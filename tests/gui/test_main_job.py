import threading

import pytest
from PySide6.QtCore import QMimeData, QThreadPool
from PySide6.QtGui import QGuiApplication

from engine.methods import METHODS, Method
from engine.settings import Length, Unit
from tests.gui.user import REVIEW


@pytest.fixture
def held(monkeypatch):
    """Holds every ranking up, as a long one would be, until it is cancelled or let go."""
    real = Method.rank

    class Hold:
        entered, released = threading.Event(), threading.Event()

    def rank(self, analysis, progress):
        Hold.entered.set()
        while not Hold.released.wait(0.005):
            progress.step(1, 2)
        return real(self, analysis, progress)

    monkeypatch.setattr(Method, "rank", rank)
    yield Hold
    Hold.released.set()


def test_opening_a_file_highlights_the_summary(user):
    path = user.write("review.txt", REVIEW)
    with user.answering(user.entering(path)):
        user.click(user.window.welcome.open)
    user.settle()
    assert 0 < len(user.picks) < 12
    assert user.drawn() == user.picks
    assert all(pick in user.panels.summary.text.toPlainText() for pick in user.picks)
    assert user.window.status.counts.text().startswith(f"{len(user.picks)} of 12 sentences")
    assert user.window.windowTitle().startswith("review.txt")


@pytest.mark.parametrize(("code", "name"), [("en", "English"), ("ru", "Russian"), ("kk", "Kazakh")])
def test_each_sample_opens_in_its_language(user, code, name):
    user.click(user.window.welcome.samples[code])
    user.settle()
    assert user.window.status.language.text() == name
    assert user.drawn()[0] == user.picks[0]


def test_highlights_cover_exactly_their_sentences_after_emoji_and_crlf(user):
    sentences = [
        "We won 🏆🏆 and the whole 👨‍👩‍👧 family came 🇰🇿.",
        "The value 𝑥 doubled.",
        "It rained.",
    ]
    user.open_text(f"{sentences[0]} {sentences[1]}\r\n\r\n🏆 Cups shone. {sentences[2]}\r\n")
    user.set_length(100)
    assert user.drawn() == [*sentences[:2], "🏆 Cups shone.", sentences[2]]


def test_the_picker_changes_the_method(reader):
    reader.pick_from(reader.window.toolbar.method, "lead")
    reader.settle()
    assert reader.drawn()[0].startswith("Cargo rose by a tenth")
    assert reader.state.summary.steered.order.tolist() == sorted(reader.state.summary.steered.order)


def test_the_slider_only_adds_sentences_and_starts_no_job(reader):
    reader.window.toolbar.length.slider.setFocus()
    before = set(reader.drawn())
    for _ in range(16):
        reader.press("PgUp")
        assert not reader.state.worker.busy
        assert before <= set(reader.drawn())
        before = set(reader.drawn())
    assert len(before) == 12


def test_another_unit_keeps_the_summary_as_long_as_it_was(reader):
    picks = reader.picks
    reader.pick_from(reader.window.toolbar.length.unit, Unit.SENTENCES.value)
    assert reader.state.settings.length == Length(len(picks), Unit.SENTENCES)
    reader.set_length(5)
    assert len(reader.drawn()) == 5


def test_the_result_of_a_job_is_dropped_if_the_text_has_changed_since(reader, held):
    results = []
    reader.state.summary_changed.connect(lambda: results.append(reader.state.summary))
    reader.pick_from(reader.window.toolbar.method, "lead")
    reader.until(held.entered.is_set)
    reader.click_on("Gulls")
    reader.type("rey g")
    held.released.set()
    reader.settle()
    assert [one.analysis.documents[0].text for one in results] == [reader.shown_text]
    assert "Grey gulls nested" in reader.shown_text


def test_closing_during_a_job_stops_it(reader, held):
    reader.pick_from(reader.window.toolbar.method, "lead")
    reader.until(held.entered.is_set)
    assert reader.window.close()
    assert not any(pool.activeThreadCount() for pool in reader.window.findChildren(QThreadPool))


def test_cancel_goes_back_to_the_summary_that_was_shown(reader, held):
    picks, status = reader.picks, reader.window.status
    reader.pick_from(reader.window.toolbar.method, "lead")
    reader.until(status.cancel.isVisible)
    reader.until(lambda: status.bar.value() == status.bar.maximum() // 2)
    reader.click(status.cancel)
    assert not status.cancel.isVisible()
    assert reader.drawn() == picks
    assert reader.window.toolbar.method.currentData() == "auto"


def test_copy_gives_plain_and_formatted_text(reader):
    reader.click(reader.commands.export.copy)
    reader.settle()
    copied = QGuiApplication.clipboard().mimeData()
    assert all(pick in copied.text() and pick in copied.html() for pick in reader.picks)
    assert "<h1>Harbour Board Annual Review</h1>" in copied.html()


def test_pasting_into_the_empty_window_is_enough(user):
    data = QMimeData()
    data.setText("Bees")
    data.setHtml("<h1>Bees</h1><p>Bees prefer clover to rye. Clover doubled the bees' visits.</p>")
    QGuiApplication.clipboard().setMimeData(data)
    user.press("Ctrl+V")
    user.settle()
    assert user.state.document.blocks[0].kind in ("title", "heading")
    assert len(user.drawn()) == 1


def test_an_empty_clipboard_is_said_to_be_so(reader):
    reader.click(reader.commands.file.paste_new)
    reader.settle()
    assert "no text to paste" in reader.notice
    assert "Cargo rose" in reader.shown_text


@pytest.mark.parametrize("contents", [None, b"", b" \n\t\n", bytes(range(256)) * 20])
def test_a_bad_file_gives_one_message_and_leaves_the_document_alone(reader, contents):
    picks = reader.picks
    name = "<b>bad.txt"
    reader.drop(reader.folder / name if contents is None else reader.write(name, contents))
    reader.settle()
    assert name in reader.notice
    assert reader.drawn() == picks


def test_a_file_dropped_on_the_text_is_opened_and_not_typed_in(reader):
    reader.drop(reader.write("b.txt", "Otters eat crabs."), on=reader.editor.viewport())
    reader.settle()
    assert reader.shown_text == "Otters eat crabs."
    assert "too short to shorten" in reader.panels.summary.notes.text()


def test_a_method_that_cannot_serve_the_language_is_disabled_with_the_reason(reader):
    picker = reader.window.toolbar.method
    reader.pick_from(picker, "lesk")
    reader.open_text("Завод открылся в мае. Он выпускает насосы для всего города.", "ru.txt")
    item = picker.model().item(list(METHODS).index("lesk"))
    assert not item.isEnabled()
    assert "English" in item.text()
    assert picker.currentData() == "auto"
    assert "is used instead" in reader.notice


def test_the_language_can_be_overridden(reader):
    reader.window.menus.languages.popup(reader.window.pos())
    reader.choose(
        next(one for one in reader.window.menus.languages.actions() if one.data() == "de")
    )
    reader.settle()
    assert reader.window.status.language.text() == "German"
