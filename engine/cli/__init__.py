"""The command line. docs/command-line.md is its manual."""

from collections.abc import Callable
from pathlib import Path

from engine.cli.arguments import parse
from engine.cli.terminal import emit, prepare_streams, say
from engine.messages import SkimlightError
from engine.methods import METHODS

# As a shell reports a program that was ended by the signal.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: list[str], check_window: Callable[[Path], None] | None = None) -> int:
    prepare_streams()
    try:
        options = parse(arguments)
        if options.command == "methods":
            return _list_methods()
        if options.command == "self-test":
            return _self_test(check_window)

        from engine.cli.summarize import summarize

        return summarize(options)
    except SkimlightError as error:
        say(error)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED


def _list_methods() -> int:
    width = max(map(len, METHODS))
    lines = (f"{one.id:{width}}  {one.name}. {one.use}\n" for one in METHODS.values())
    emit("".join(lines).encode())
    return 0


def _self_test(check_window: Callable[[Path], None] | None) -> int:
    from engine.cli.checks import engine_checks
    from engine.cli.self_test import Check, self_test

    window = [Check("window", check_window)] if check_window else []
    return self_test([*engine_checks(), *window])
