"""Skimlight: the window, or the command line when given a command."""

import sys
from multiprocessing import freeze_support

COMMANDS = ("summarize", "methods", "self-test", "-h", "--help", "--version")


def main() -> int:
    freeze_support()
    arguments = sys.argv[1:]
    if arguments and arguments[0] in COMMANDS:
        from engine.cli import main as command_line

        return command_line(arguments)

    from gui.application import run

    return run(arguments)


if __name__ == "__main__":
    sys.exit(main())
