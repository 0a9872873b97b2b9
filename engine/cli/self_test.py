"""`skimlight self-test`: show that this copy is whole, by the results that each part gives."""

from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from engine.cli.terminal import emit, printable


class Check(NamedTuple):
    """`run` is given an empty folder of its own, and raises an exception if something is wrong."""

    name: str
    run: Callable[[Path], object]


class SkippedError(Exception):
    """The check needs something that is no part of Skimlight."""


def expect(holds: object, complaint: str) -> None:
    if not holds:
        raise AssertionError(complaint)


def self_test(checks: Iterable[Check]) -> int:
    """Print a line for each check as it ends, and give the exit status."""
    outcomes: dict[str, list[str]] = {"ok": [], "FAILED": [], "skipped": []}
    for check in checks:
        outcome, reason = _attempt(check)
        outcomes[outcome].append(check.name)
        _line(f"{outcome:8}{check.name}{reason and ': '}{reason}")
    passed, failed, skipped = outcomes.values()
    if failed:
        _line(f"Failed: {', '.join(failed)}")
    _line(f"{len(passed)} passed, {len(failed)} failed, {len(skipped)} skipped")
    return 1 if failed else 0


def _attempt(check: Check) -> tuple[str, str]:
    try:
        with TemporaryDirectory(prefix="skimlight-", ignore_cleanup_errors=True) as folder:
            check.run(Path(folder))
    except SkippedError as error:
        return "skipped", str(error)
    except AssertionError as error:
        return "FAILED", str(error)
    except Exception as error:
        return "FAILED", f"{type(error).__name__}: {error}"
    return "ok", ""


def _line(text: str) -> None:
    emit(f"{printable(text)}\n".encode())
