"""Skimlight: the window, or the command line when given a command."""

import os
import sys
from multiprocessing import freeze_support
from pathlib import Path

COMMANDS = ("summarize", "methods", "self-test", "-h", "--help", "--version")


def main() -> int:
    # The matrices are small or sparse: more threads only spin, and hold up the window as they do.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    freeze_support()
    arguments = sys.argv[1:]
    if arguments and arguments[0] in COMMANDS:
        from engine.cli import main as command_line

        return command_line(arguments, _check_window)

    from gui.application import run

    return run(arguments)


def _check_window(folder: Path) -> None:
    """The self-test's last part, which the engine cannot reach since it knows nothing of Qt."""
    from gui.self_test import check_window

    check_window(folder)


if __name__ == "__main__":
    sys.exit(main())
