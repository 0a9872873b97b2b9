import io
import os
import stat
import subprocess
import sys
import unicodedata

import docx
import pypdf
import pytest
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest

from engine.resources import RESOURCES
from gui.editor.looks import Look
from gui.files.folders import FolderDialog
from tests.gui.user import CONTROL, LEFT, REVIEW

GULLS = "Gulls nested on the old shed."
PDF = (RESOURCES / "self-test" / "sample.pdf").read_bytes()
SMOOTH = Qt.TransformationMode.SmoothTransformation


def export(user, action, name):
    path = user.folder / name
    with user.answering(user.entering(path)):
        user.choose(action)
    user.settle()
    return path


def save(user, name="work.skimlight"):
    with user.answering(user.entering(user.folder / name)):
        user.press("Ctrl+S")
    user.settle()
    return user.folder / name


def text_of_pdf(path):
    text = " ".join(page.extract_text() for page in pypdf.PdfReader(path).pages)
    return " ".join(unicodedata.normalize("NFKC", text).split())


def show_pages(user):
    pages = user.window.desk.area.pages
    user.click(user.commands.view.modes["pages"])
    user.until(lambda: pages.isVisible() and pages.boxes_on(0) and pages.source.pictures)
    return pages


@pytest.mark.parametrize("kind", ["text", "markdown", "html", "full-html", "csv", "json"])
def test_an_export_holds_the_picks(reader, kind):
    extension = {"text": "txt", "markdown": "md", "full-html": "html"}.get(kind, kind)
    path = export(reader, reader.commands.export.formats[kind], f"out.{extension}")
    assert all(pick in path.read_text(encoding="utf-8") for pick in reader.picks)
    assert f"Saved out.{extension}" in reader.notice


def test_an_export_straight_after_typing_has_the_new_text(reader):
    reader.set_length(100)
    reader.click_on("Gulls")
    reader.type("rey g")
    path = export(reader, reader.commands.export.formats["docx"], "out.docx")
    assert "Grey gulls" in " ".join(one.text for one in docx.Document(path).paragraphs)


def test_the_summary_and_the_highlighted_text_become_pdfs(reader):
    assert reader.picks[0] in text_of_pdf(
        export(reader, reader.commands.export.summary_pdf, "a.pdf")
    )
    assert GULLS in text_of_pdf(export(reader, reader.commands.export.text_pdf, "b.pdf"))


def test_printing_sends_the_summary(reader):
    def print_to_file(dialog):
        assert isinstance(dialog, QPrintDialog)
        dialog.printer().setOutputFileName(str(reader.folder / "printed.pdf"))
        dialog.done(1)

    with reader.answering(print_to_file):
        reader.press("Ctrl+P")
    reader.settle()
    assert reader.picks[0] in text_of_pdf(reader.folder / "printed.pdf")


def test_an_export_never_overwrites_the_original(reader):
    original = reader.folder / "review.txt"
    with reader.answering(reader.entering(original), reader.pressing("Yes")):
        reader.choose(reader.commands.export.formats["text"])
    reader.settle()
    assert "left alone" in reader.notice
    assert original.read_text() == REVIEW


def test_saved_work_reopens_as_it_was_although_the_original_has_gone(launch):
    user = launch()
    original = user.open_text()
    user.click_on("Gulls", CONTROL)
    user.type("rey g")
    user.pick_from(user.window.toolbar.method, "luhn")
    user.state.evaluate_by(reference="Cargo rose.")
    user.panels.summary.focus.words.setFocus()
    user.type("ferry\r")
    user.settle()
    work, picks = user.traffic.saver.work(), user.picks
    path = save(user)
    assert user.window.close()
    original.unlink()

    user = launch()
    user.drop(path)
    user.settle()
    assert user.traffic.saver.work() == work
    assert user.drawn() == picks
    assert user.panels.summary.focus.words.text() == "ferry"
    assert not user.window.isWindowModified()


def test_opening_over_unsaved_work_asks_first(reader):
    reader.type("New ")
    other = reader.write("other.txt", "Otters eat crabs.")
    with reader.answering(reader.pressing("Cancel")):
        reader.drop(other)
    assert reader.shown_text.startswith("New Harbour")
    work = reader.folder / "work.skimlight"
    with reader.answering(reader.pressing("Save"), reader.entering(work)):
        reader.drop(other)
    reader.settle()
    assert reader.shown_text == "Otters eat crabs."
    assert "New Harbour" in work.read_text()


def test_closing_over_unsaved_work_asks_first_and_stays_open_if_saving_fails(reader):
    reader.click_on("Gulls", CONTROL)
    with reader.answering(reader.pressing("Cancel")):
        reader.window.close()
    assert reader.window.isVisible()
    (reader.folder / "gone").mkdir()
    path = save(reader, "gone/work.skimlight")
    path.unlink()
    path.parent.rmdir()
    reader.type("x")
    with reader.answering(reader.pressing("Save")):
        reader.window.close()
    reader.settle()
    assert reader.window.isVisible()
    assert "could not be written" in reader.notice


def test_the_recovery_copy_is_private_and_goes_on_a_clean_exit(reader):
    reader.type("Secret ")
    copy = reader.window.recovery.path
    reader.until(copy.exists)
    assert os.name == "nt" or stat.S_IMODE(copy.stat().st_mode) == 0o600
    reader.leave()
    assert list(copy.parent.iterdir()) == []


CRASH = """
import sys, time
from pathlib import Path
from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest
from gui.application import Application

folder = Path(sys.argv[1])
application = Application()
settings = QSettings(str(folder / "other.ini"), QSettings.Format.IniFormat)
window = application.make_window(settings, folder / "recovery")
window.show()
window.commands.file.new.trigger()
QTest.keyClicks(window.desk.area.editor, "Otters eat crabs. Otters sleep afloat.")
window.state.history.mark([(18, 38)], True)
while True:
    QTest.keyClicks(window.desk.area.editor, " ")
    application.processEvents()
    time.sleep(0.02)
"""


def test_typed_text_and_marks_are_offered_back_after_a_crash(user):
    folder, recovery = user.folder / "recovery", user.window.recovery
    with subprocess.Popen(
        [sys.executable, "-c", CRASH, user.folder], cwd=RESOURCES.parent
    ) as other:
        try:
            user.until(lambda: list(folder.glob("*.skimlight")))
            recovery.offer(lambda: None)  # a running window's copy is not on offer
            assert not user.state.histories
        finally:
            other.kill()
    with user.answering(user.pressing("Restore")):
        recovery.offer(lambda: None)
    user.settle()
    assert user.drawn(Look.KEPT) == ["Otters sleep afloat."]
    assert user.window.isWindowModified()


def test_a_copy_that_cannot_be_read_is_kept_and_hides_no_older_one(reader):
    reader.type("New ")
    good = save(reader, "good.skimlight")
    reader.press("Ctrl+W")
    folder = reader.folder / "recovery"
    folder.mkdir(exist_ok=True)
    os.utime(good.rename(folder / "old.skimlight"), (0, 0))
    (folder / "new.skimlight").write_text("{")
    with reader.answering(reader.pressing("Restore")):
        reader.window.recovery.offer(lambda: None)
    assert reader.shown_text.startswith("New Harbour")
    assert (folder / "new.unread").read_text() == "{"


def test_the_pages_show_the_highlights_and_take_marks(user):
    user.open_text(PDF, "sample.pdf")
    assert "(p.\u00a01)" in user.panels.summary.text.document().toRawText()
    pages = show_pages(user)
    summary = user.state.summary
    left_out = next(one for one in summary.steered.order[::-1] if pages.boxes_on(0).get(one))
    box = pages.boxes_on(0)[left_out][0]

    def is_yellow():
        colour = (
            pages.viewport().grab(box.toRect()).toImage().scaled(1, 1, mode=SMOOTH).pixelColor(0, 0)
        )
        return colour.red() - colour.blue() > 30

    assert not is_yellow()
    user.set_length(100)
    assert is_yellow()
    QTest.mouseClick(pages.viewport(), LEFT, CONTROL, box.center().toPoint())
    assert user.state.summary.marks.dropped == {left_out}
    assert not is_yellow()


def test_pages_are_for_pdfs_only(reader):
    assert not reader.commands.view.modes["pages"].isEnabled()
    assert not reader.commands.export.formats["original"].isEnabled()


def test_a_locked_pdf_asks_for_its_password_and_never_stores_it(user):
    writer, locked = pypdf.PdfWriter(io.BytesIO(PDF)), io.BytesIO()
    writer.encrypt("sesame", algorithm="AES-256")
    writer.write(locked)
    with user.answering(user.entering("wrong"), user.entering("sesame")):
        user.drop(user.write("locked.pdf", locked.getvalue()))
    user.settle()
    work = save(user)
    user.store.sync()
    assert "sesame" not in work.read_text() + (user.folder / "settings.ini").read_text()
    user.drop(work)
    user.settle()
    with user.answering(user.entering(user.folder / "copy.pdf"), user.entering("sesame")):
        user.choose(user.commands.export.formats["original"])
    user.settle()
    copy = pypdf.PdfReader(user.folder / "copy.pdf", password="sesame")
    assert copy.is_encrypted
    assert "/Highlight" in [note.get_object()["/Subtype"] for note in copy.pages[0]["/Annots"]]


def test_a_moved_original_is_asked_for_and_a_changed_one_is_noticed(user):
    user.open_text(PDF, "sample.pdf").rename(user.folder / "moved.pdf")
    user.click(user.commands.view.modes["pages"])
    user.until(lambda: "has been moved" in user.notice)
    with user.answering(user.entering(user.write("changed.pdf", PDF + b"\n"))):
        user.click(user.window.banner.action)
    user.until(lambda: "not the same" in user.notice)
    with user.answering(user.entering(user.folder / "moved.pdf")):
        user.click(user.window.banner.action)
    user.until(user.window.desk.area.pages.isVisible)


def test_a_dropped_folder_gives_a_summary_each_and_a_list_of_what_was_skipped(user):
    folder = user.folder / "papers"
    folder.mkdir()
    for name, contents in (("a.txt", REVIEW), ("empty.txt", ""), ("cut.pdf", PDF[:300])):
        user.write(f"papers/{name}", contents)
    user.drop(folder)
    dialog = user.window.findChild(FolderDialog)
    user.pick_from(dialog.format, "text")
    user.click(dialog.start)
    user.until(lambda: "Finished" in dialog.status.text())
    assert dialog.status.text() == "Finished. Summarized: 1. Skipped: 2."
    lines = [dialog.skipped.item(row).text() for row in range(2)]
    assert [lines[0].count("cut.pdf"), lines[1].count("empty.txt")] == [1, 1]
    (written,) = (folder / "Summaries").glob("a.txt*")
    assert "Harbour Board" in written.read_text()
    user.click(dialog.stop)


def test_the_pages_follow_an_edit_made_in_the_text(user):
    user.open_text(PDF, "sample.pdf")
    pages = show_pages(user)
    before = len(pages.boxes_on(0))
    user.press("Ctrl+1", "Ctrl+Home", *["Shift+Down"] * 4, "Del")
    user.settle()
    show_pages(user).viewport().repaint()
    assert 0 < len(pages.boxes_on(0)) < before


def test_closing_waits_for_an_export(reader):
    reader.click_on("Gulls")
    reader.type("x")
    reader.press("Ctrl+Z")
    with reader.answering(reader.entering(reader.folder / "out.txt")):
        reader.commands.export.formats["text"].trigger()
        assert not reader.commands.export.formats["html"].isEnabled()
        reader.window.close()
    reader.until(lambda: not reader.window.isVisible())
    assert "Harbour Board" in (reader.folder / "out.txt").read_text()


def test_neither_the_work_file_nor_a_reference_is_overwritten(reader):
    reference = reader.write("reference.txt", "Cargo rose.")
    with reader.answering(reader.entering(reference)):
        reader.choose(reader.commands.summary.open_reference)
    reader.settle()
    work = save(reader)
    saved = work.read_bytes()
    for action, path in (
        (reader.commands.export.formats["text"], work),
        (reader.commands.file.save_as, reference),
    ):
        with reader.answering(reader.entering(path), reader.pressing("Yes")):
            reader.choose(action)
        reader.settle()
        assert f"{path.name} is one of the originals" in reader.notice
    assert (work.read_bytes(), reference.read_text()) == (saved, "Cargo rose.")


def test_a_file_that_arrives_behind_a_dialog_waits_for_it(reader):
    def answer_late(dialog):
        reader.traffic.opener.open([str(reader.write("other.txt", "Otters eat crabs."))])
        reader.until(lambda: not reader.traffic.opener.worker.busy)
        reader.entering(reader.folder / "out.txt")(dialog)

    with reader.answering(answer_late):
        reader.choose(reader.commands.export.formats["text"])
    reader.until(lambda: reader.shown_text == "Otters eat crabs.")
    reader.settle()
    assert "Harbour Board" in (reader.folder / "out.txt").read_text()
