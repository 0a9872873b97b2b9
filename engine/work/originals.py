"""Finding the file that a document was read from, as it was then."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from engine.document import Document
from engine.limits import MAX_FILE_BYTES
from engine.messages import Message, SkimlightError


def find_original(document: Document, path: str | None = None) -> bytes:
    """The original's bytes, from where it was or from the `path` that the reader points to."""
    path = document.source if path is None else path
    data = _contents(path)
    if data is None:
        raise SkimlightError(
            Message("The original, {name}, has been moved or cannot be read.", name=_name(path)),
            Message("Put it back at {path}.", path=path),
        )
    if sha256(data).hexdigest() != document.digest:
        raise changed_original(path)
    return data


def changed_original(path: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} is not the same as the file that was summarized.", name=_name(path)),
        Message("Find the earlier version, or open this one and summarize it afresh."),
    )


def paths_to(source: str, work_file: Path) -> tuple[str, str]:
    """The way to an original from anywhere, and the way from the work file's folder, if any."""
    if source in ("", "-"):
        return source, ""
    absolute = Path(source).absolute()
    with suppress(ValueError):  # another drive
        folder = os.path.realpath(absolute.parent)
        relative = Path(os.path.relpath(folder, work_file.resolve().parent), absolute.name)
        return str(absolute), relative.as_posix()
    return str(absolute), ""


def whereabouts(source: str, relative: str, digest: str, work_file: Path) -> str:
    """Where an original is now: it may have been moved, or sent, together with the work file.

    The stored `source` is not looked at here, since in a stranger's file it could name a server.
    """
    if not relative or Path(relative).anchor:
        return source
    beside = os.path.normpath(work_file.resolve().parent / relative)
    if beside == source:
        return source
    data = _contents(beside)
    return beside if data is not None and sha256(data).hexdigest() == digest else source


def _contents(path: str) -> bytes | None:
    with suppress(OSError, ValueError):
        if Path(path).is_file() and Path(path).stat().st_size <= MAX_FILE_BYTES:
            return Path(path).read_bytes()
    return None


def _name(path: str) -> str:
    return Path(path).name
