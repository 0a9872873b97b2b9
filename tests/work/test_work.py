import json
import os
import shutil
import signal
import stat
import subprocess
import sys
from dataclasses import fields, replace
from hashlib import sha256
from pathlib import Path

import pytest

from engine.document import Block, Document, Kind, Mark, Origin
from engine.messages import Message, SkimlightError
from engine.progress import CancelledError, Progress
from engine.settings import Length, Reading, Scope, Settings, Unit
from engine.work import Work, find_original, load, save
from tests.outputs import FIRST, needs_posix

VERSION_1 = Path(__file__).with_name("version-1.skimlight")

PAPER = Document(
    (
        Block("Annual Review", Kind.TITLE),
        Block("Cargo", Kind.HEADING, 2),
        Block("Cargo rose by", origins=(Origin(0, 13, 0, 40, (72.0, 90.5, 140.25, 101.0)),)),
        Block("Page 1", Kind.FURNITURE),
        Block(
            "a tenth.", continues=True, origins=(Origin(0, 8, 1, 2**30),), marks=(Mark(3, True),)
        ),
    ),
    "/papers/review.pdf",
    "pdf",
    "ab" * 32,
    (Message("{why} Pages: {pages}", why=Message("Not read: {count}.", count=2), pages="3, 4"),),
)
TYPED = Document((Block("Жүк өсті 🚢.", marks=(Mark(0, False),)), Block("")))
WORK = Work(
    (PAPER, TYPED),
    Settings(Reading("kk", True, True), "lead", "crane", Scope(0, 20, 49), Length(7, Unit.WORDS)),
    "Cargo is up.\nFares are not.",
    ("cargo", "ferry fares"),
    ((22,), ()),
    current=1,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "work.skimlight"


def reopened(work, path):
    save(work, path, Progress())
    return load(path, Progress())


def original(path):
    path.parent.mkdir(exist_ok=True)
    path.write_text(FIRST)
    return Document((Block(FIRST),), str(path), digest=sha256(FIRST.encode()).hexdigest())


@needs_posix
def test_work_reopens_exactly_though_its_original_is_gone(path):
    for work in (WORK, replace(WORK, together=False)):
        assert reopened(work, path) == work


def test_half_a_surrogate_pair_and_control_characters_survive(path):
    work = Work((Document((Block('a\ud83d "\\ \x00\r\u2028'),)),), Settings(method="lead"))
    assert reopened(work, path) == work


def test_a_mark_past_its_blocks_end_costs_nothing_else(path):
    blocks = Block("Cargo", marks=(Mark(9, True),)), Block("", marks=(Mark(0, True),))
    (document,) = reopened(Work((Document(blocks),)), path).documents
    assert (document.text, document.marks) == ("Cargo\n", (Mark(4, True),))


def test_every_setting_is_saved(path):
    save(WORK, path, Progress())
    assert set(json.loads(path.read_bytes())["settings"]) == {one.name for one in fields(Settings)}


def test_a_version_1_file_still_opens():
    assert load(VERSION_1, Progress()) == WORK


def test_a_file_from_a_newer_version_is_refused_by_name(path):
    path.write_text('{"format": "skimlight", "version": 2, "anything": "else"}')
    with pytest.raises(SkimlightError, match=r"work\.skimlight was saved by a newer version"):
        load(path, Progress())


def test_opening_can_be_cancelled():
    progress = Progress(lambda stage, share: progress.cancel())
    with pytest.raises(CancelledError):
        load(VERSION_1, progress)


@needs_posix
def test_a_private_copy_can_be_read_by_its_owner_alone(path):
    save(WORK, path, Progress(), private=True)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_work_is_never_saved_over_its_original(tmp_path):
    document = original(tmp_path / "a.txt")
    with pytest.raises(SkimlightError, match="one of the originals"):
        save(Work((document,)), document.source, Progress())


def test_an_original_is_found_from_any_working_directory(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(Work((original(Path("papers/a.txt")),), Settings(method="lead")), path, Progress())
    monkeypatch.chdir(tmp_path.parent)
    assert find_original(load(path, Progress()).documents[0]) == FIRST.encode()


def test_an_original_that_moved_together_with_the_work_is_found(tmp_path):
    work = Work((original(tmp_path / "old" / "a.txt"),), Settings(method="lead"))
    save(work, tmp_path / "old" / "w.skimlight", Progress())
    shutil.move(tmp_path / "old", tmp_path / "new")
    (document,) = load(tmp_path / "new" / "w.skimlight", Progress()).documents
    assert find_original(document) == FIRST.encode()


def test_a_namesake_beside_moved_work_is_not_taken_for_the_original(path, tmp_path):
    work = Work((original(tmp_path / "a.txt"),), Settings(method="lead"))
    save(work, path, Progress())
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "a.txt").write_text("Something else.")
    assert load(shutil.move(path, tmp_path / "new"), Progress()) == work


def test_a_moved_and_a_changed_original_are_told_apart(tmp_path):
    document = original(tmp_path / "a.txt")
    moved = (tmp_path / "a.txt").rename(tmp_path / "b.txt")
    with pytest.raises(SkimlightError, match=r"a\.txt, has been moved"):
        find_original(document)
    assert find_original(document, str(moved)) == FIRST.encode()
    moved.write_text("Something else.")
    with pytest.raises(SkimlightError, match=r"b\.txt is not the same"):
        find_original(document, str(moved))


KILLED_SAVE = """
import dataclasses, os, resource, signal, sys
from engine.progress import Progress
from engine.work import load, save

work = dataclasses.replace(load(sys.argv[1], Progress()), reference="new " * 50_000)
if sys.argv[2] == "write":
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
else:
    setattr(os, sys.argv[2], lambda *_: os.kill(os.getpid(), signal.SIGKILL))
save(work, sys.argv[1], Progress())
"""


@needs_posix
@pytest.mark.parametrize("moment", ["write", "fsync", "replace"])
def test_a_process_killed_during_a_save_leaves_the_previous_work_whole(path, moment):
    save(WORK, path, Progress())
    command = [sys.executable, "-B", "-c", KILLED_SAVE, os.fspath(path), moment]
    status = subprocess.run(command, cwd=Path(__file__).parents[2]).returncode
    assert -status in (signal.SIGKILL, signal.SIGXFSZ)
    assert load(path, Progress()) == WORK
    assert reopened(replace(WORK, current=0), path).current == 0
