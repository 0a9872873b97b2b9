import sys

import pytest

import main


@pytest.fixture
def started(monkeypatch, tmp_path):
    """Which of the two the arguments lead to."""

    def start(*arguments):
        monkeypatch.setattr(sys, "argv", ["skimlight", *arguments])
        return main.main()

    monkeypatch.chdir(tmp_path)
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        monkeypatch.setenv(name, "1")
    monkeypatch.setattr("gui.application.run", lambda files: "window")
    monkeypatch.setattr("engine.cli.main", lambda *_: "command line")
    return start


@pytest.mark.parametrize("word", ["summarize", "summarise", "help", "--method", "-h"])
def test_a_command_or_a_try_at_one_goes_to_the_command_line(started, word):
    assert started(word, "a.txt") == "command line"


def test_files_go_to_the_window_even_if_they_are_missing(started, tmp_path):
    (tmp_path / "papers").mkdir()
    assert {started(), started("papers"), started("gone.pdf")} == {"window"}


def test_with_no_screen_it_points_to_the_command_line(started, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(SystemExit, match="skimlight summarize FILE"):
        started("a.txt")
