"""The standard streams: results on one, and everything said to the user on the other."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from getpass import getpass
from pathlib import Path

from engine.files import explained
from engine.messages import Message, PasswordError
from engine.progress import Progress

BAR_WIDTH = 24
USUAL_COLUMNS = 80

# A file's name can hold line breaks, a terminal's commands, and bytes that are not text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def prepare_streams() -> None:
    """A program started without a console has none, and Windows gives a pipe its code page."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 (open until the end)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def emit(data: bytes) -> None:
    with explained("The output"):
        try:
            # With PYTHONUNBUFFERED, a write that a full disk cuts short raises nothing.
            rest = memoryview(data)
            while rest:
                rest = rest[sys.stdout.buffer.write(rest) :]
            sys.stdout.buffer.flush()
        except OSError:
            # Or Python would try the rest again on its way out, and print a traceback.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise


def say(remark: object) -> None:
    if sys.stderr.isatty():
        _overwrite("")
    print(printable(worded(remark)), file=sys.stderr, flush=True)


def worded(remark: object) -> str:
    """The engine's advice on a password suits a window, which has a box to type it in."""
    if isinstance(remark, PasswordError):
        return f"{remark.headline} Give its password with --password."
    return str(remark)


def ask_password(error: PasswordError) -> str:
    """Nothing, when there is nobody to ask or they give up."""
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        return ""
    say(error.headline)
    try:
        return getpass("Password (or Enter to give up): ")
    except EOFError:
        return ""


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[Progress]:
    """Progress that shows on a terminal, and nowhere else, and is wiped at the end."""
    if not (wanted and sys.stderr.isatty()):
        yield Progress()
        return
    try:
        yield Progress(_draw)
    finally:
        _overwrite("")


def _draw(stage: Message, share: float) -> None:
    filled = round(share * BAR_WIDTH)
    _overwrite(f"{'█' * filled}{'░' * (BAR_WIDTH - filled)} {share:4.0%} {stage}")


def _overwrite(line: str) -> None:
    width = _columns() - 1
    print(f"\r{printable(line)[:width]:{width}}\r", end="", file=sys.stderr, flush=True)


def _columns() -> int:
    """`shutil` would ask standard output, which may well be a file."""
    with suppress(OSError):
        return os.get_terminal_size(sys.stderr.fileno()).columns or USUAL_COLUMNS
    return USUAL_COLUMNS


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)
