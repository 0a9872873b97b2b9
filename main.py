"""Skimlight: the window, or the command line when given a command."""

import os
import sys
from pathlib import Path

COMMANDS = ("summarize", "methods", "self-test")


def main() -> int:
    # The matrices are small or sparse: more threads only spin, and hold up the window as they do.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    arguments = sys.argv[1:]
    if arguments and _is_command(arguments[0]):
        return _command_line(arguments)
    if not _has_screen():
        sys.exit("There is no screen to open the window on. Try: skimlight summarize FILE")

    from gui.application import run

    return run(arguments)


def _command_line(arguments: list[str]) -> int:
    from multiprocessing import freeze_support

    freeze_support()  # the processes that summarize a folder start here too

    from engine.cli import main as command_line

    return command_line(arguments, _check_window)


def _is_command(word: str) -> bool:
    """A mistyped one too: the command line says what is wrong, where the window would open."""
    is_bare = word.startswith("-") or word.replace("-", "").isalpha()
    return word in COMMANDS or (is_bare and not Path(word).exists())


def _has_screen() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, names))


def _check_window(folder: Path) -> None:
    """The self-test's last part, which the engine cannot reach since it knows nothing of Qt."""
    if not _has_screen():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if os.environ.get("QT_QPA_PLATFORM") == "offscreen":
        os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")  # of all that it lacks

    from gui.self_test import check_window

    check_window(folder)


if __name__ == "__main__":
    sys.exit(main())
