import multiprocessing
import os
from dataclasses import replace
from pathlib import Path

import pytest

from engine import folders
from engine.folders import summarize_folder
from engine.job import Job
from engine.messages import PasswordError, SkimlightError
from engine.progress import CancelledError, Progress
from engine.settings import Length, Settings, Unit
from tests.outputs import FIRST, FOURTH, PROSE, SECOND, locked_pdf, needs_posix

ONE = Job(Settings(method="lead", length=Length(1, Unit.SENTENCES)))
TWO = Job(Settings(method="lead", length=Length(2, Unit.SENTENCES)))


@pytest.fixture(autouse=True)
def _work_in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def contents(folder):
    files = (path for path in Path(folder).rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text().strip() for path in files}


def run(*paths, into="out", job=ONE):
    return summarize_folder(paths, into, job, Progress())


@pytest.mark.parametrize("process_cost", [10**9, 1], ids=["here", "in processes"])
def test_empty_locked_and_corrupt_files_cost_only_themselves(process_cost, monkeypatch):
    monkeypatch.setattr(folders, "PROCESS_COST", process_cost)
    monkeypatch.setattr(folders, "cores", lambda: 2)
    make(
        {
            "in/a.txt": PROSE,
            "in/corrupt.pdf": b"%PDF-1.7 and no more",
            "in/empty.txt": "",
            "in/locked.pdf": locked_pdf("secret"),
            "in/photo.jpg": b"\xff\xd8",
            "in/sub/z.txt": FOURTH,
            "in/.hidden.txt": PROSE,
            "in/~$a.docx": b"\0",
        }
    )
    errors = {Path(outcome.source).name: outcome.error for outcome in run("in") if outcome.error}
    assert list(errors) == ["corrupt.pdf", "empty.txt", "locked.pdf", "photo.jpg"]
    assert not [error for error in errors.values() if "fault in Skimlight" in str(error)]
    assert isinstance(errors["locked.pdf"], PasswordError)
    assert contents("out") == {"a.txt.summary.txt": FIRST, "sub/z.txt.summary.txt": FOURTH}
    assert not multiprocessing.active_children()


def test_a_stop_in_a_name_does_not_make_it_a_file_of_another_kind():
    make({"in/Minutes 12.03.2024": PROSE, "in/Письмо г. Иванову": PROSE, "in/song.mp3": PROSE})
    assert [bool(outcome.error) for outcome in run("in")] == [False, True, False]


def test_an_unforeseen_failure_costs_only_its_file():
    def translate(message):
        if "bad.txt" in str(message):
            raise ZeroDivisionError
        return str(message)

    make({"in/bad.txt": PROSE, "in/good.txt": PROSE})
    bad, good = run("in", job=replace(ONE, format="markdown", translate=translate))
    assert "bad.txt could not be summarized" in str(bad.error)
    assert FIRST in Path(good.output).read_text()


def test_files_of_the_same_name_do_not_collide_in_one_run_or_over_several():
    make({"a/x.txt": FIRST, "b/x.txt": SECOND, "c/x.txt": FOURTH})
    run("a/x.txt", "b/x.txt")
    run("c")
    run("b")
    assert contents("out") == {
        "x.txt.summary.txt": FIRST,
        "x.txt.summary-2.txt": SECOND,
        "x.txt.summary-3.txt": FOURTH,
    }


def test_several_folders_each_get_their_own():
    make({"a/x.txt": FIRST, "b/x.txt": SECOND})
    run("a", "b")
    assert contents("out") == {"a/x.txt.summary.txt": FIRST, "b/x.txt.summary.txt": SECOND}


@pytest.mark.parametrize("into", ["in", "in/summaries"])
def test_a_second_run_replaces_the_first_runs_summaries_and_does_not_summarize_them(into):
    make({"in/a.txt": PROSE})
    run("in", into=into)
    (outcome,) = run("in", into=into, job=TWO)
    assert Path(outcome.output) == Path(into, "a.txt.summary.txt")
    assert sorted(contents("in").values()) == [f"{FIRST} {SECOND}", PROSE.strip()]


def test_summaries_that_a_wildcard_names_are_passed_over_but_a_users_summary_is_not():
    make({"May.summary.txt": PROSE, "README": PROSE})
    run(".", into=".")
    again = run(*sorted(contents(".")), into=".")
    assert [outcome.source for outcome in again] == ["May.summary.txt", "README"]


def test_a_users_own_file_and_a_summary_that_they_edited_are_never_overwritten():
    make({"in/a.txt": PROSE, "in/b.txt": PROSE, "out/a.txt.summary.txt": "Mine."})
    run("in")
    make({"out/b.txt.summary.txt": "Edited."})
    run("in")
    assert contents("out") == {
        "a.txt.summary.txt": "Mine.",
        "a.txt.summary-2.txt": FIRST,
        "b.txt.summary.txt": "Edited.",
        "b.txt.summary-2.txt": FIRST,
    }


@needs_posix
def test_long_names_loops_pipes_and_dead_links_are_dealt_with():
    make({f"in/{'ж' * 125}.txt": PROSE})
    Path("in/loop").symlink_to(".")
    Path("in/dead.txt").symlink_to("nowhere")
    os.mkfifo("in/pipe.txt")
    assert [bool(outcome.error) for outcome in run("in")] == [True, True, True, False]
    assert list(contents("out").values()) == [FIRST]


def test_cancelling_keeps_what_is_done_and_starts_no_more():
    make({"in/a.txt": PROSE, "in/b.txt": PROSE})
    progress = Progress()
    with pytest.raises(CancelledError):
        summarize_folder(["in"], "out", ONE, progress, report=lambda outcome: progress.cancel())
    assert contents("out") == {"a.txt.summary.txt": FIRST}


def test_progress_only_moves_forward():
    make({f"in/{name}.txt": PROSE for name in "abcd"})
    shares = []
    summarize_folder(["in"], "out", ONE, Progress(lambda stage, share: shares.append(share)))
    assert list(dict.fromkeys(shares)) == sorted(set(shares)) == [0, 0.25, 0.5, 0.75]


def test_an_empty_folder_and_an_unusable_destination_are_refused_at_once():
    make({"in/a.txt": PROSE, "empty/.hidden": ""})
    with pytest.raises(SkimlightError, match="nothing there"):
        run("empty")
    with pytest.raises(SkimlightError, match="in the way"):
        run("in", into="in/a.txt")
