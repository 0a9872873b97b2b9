import os
import subprocess
import sys
from dataclasses import replace

import pytest

from engine.cli import checks
from engine.cli.self_test import Check, SkippedError, expect, self_test
from engine.measures import MEASURES
from engine.methods import METHODS
from engine.readers import FORMATS
from engine.resources import RESOURCES
from engine.writers import WRITERS


def named(name):
    return [check for check in checks.engine_checks() if check.name == name]


def test_it_passes_covers_every_table_and_leaves_nothing_in_the_home_folder(tmp_path):
    places = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    done = subprocess.run(
        [sys.executable, RESOURCES.parent / "main.py", "self-test"],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | places,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    passed = {line[8:] for line in done.stdout.splitlines() if line.startswith("ok")}
    tables = {"reader": FORMATS, "method": METHODS, "measure": MEASURES, "writer": WRITERS}
    assert passed >= {"window", *(f"{kind} {id}" for kind in tables for id in tables[kind])}
    assert not any(tmp_path.iterdir())


def test_a_failure_is_named_and_the_rest_go_on(capsys):
    def skip(folder):
        raise SkippedError("not here")

    status = self_test(
        [
            Check("sums", lambda folder: expect(1 + 1 == 3, "one and one are not three")),
            Check("library", lambda folder: __import__("not_bundled")),
            Check("extra", skip),
            Check("folder", lambda folder: expect(folder.is_dir(), "there is none")),
        ]
    )
    assert status == 1
    assert capsys.readouterr().out.splitlines() == [
        "FAILED  sums: one and one are not three",
        "FAILED  library: ModuleNotFoundError: No module named 'not_bundled'",
        "skipped extra: not here",
        "ok      folder",
        "Failed: sums, library",
        "1 passed, 2 failed, 1 skipped",
    ]


@pytest.mark.parametrize(
    ("story", "complaint"),
    [(None, "its sample is missing"), ("The cafe opens at six. It is small.", "is lost")],
)
def test_a_reader_is_judged_by_what_it_reads(story, complaint, tmp_path, monkeypatch, capsys):
    if story:
        (tmp_path / "sample.txt").write_text(story)
    monkeypatch.setattr(checks, "STORIES", tmp_path)
    assert self_test(named("reader text")) == 1
    assert complaint in capsys.readouterr().out


def test_a_writer_that_gives_the_whole_text_for_a_summary_fails(monkeypatch, capsys):
    monkeypatch.setitem(WRITERS, "html", replace(WRITERS["html"], module="full_html"))
    assert self_test(named("writer html")) == 1
    assert "a sentence not picked is in" in capsys.readouterr().out
