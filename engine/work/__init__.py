"""Saved work: the `.skimlight` file, whose format is in docs/work-files.md."""

from pathlib import Path

from engine.files import write_file
from engine.limits import check_size
from engine.messages import Message
from engine.progress import Progress
from engine.readers.refusals import unreadable
from engine.work.decoding import decode
from engine.work.encoding import encode
from engine.work.originals import find_original
from engine.work.value import Work

__all__ = ["EXTENSION", "Work", "find_original", "is_work", "load", "save"]

EXTENSION = ".skimlight"


def is_work(path: str | Path) -> bool:
    return Path(path).suffix.lower() == EXTENSION


def save(work: Work, path: str | Path, progress: Progress, private: bool = False) -> None:
    """A `private` file, such as the copy kept against a crash, can be read by its owner alone."""
    progress.begin(Message("Saving {name}…", name=Path(path).name))
    data = encode(work, Path(path), progress)
    write_file(path, data, [document.source for document in work.documents], private)


def load(path: str | Path, progress: Progress) -> Work:
    path = Path(path)
    progress.begin(Message("Opening {name}…", name=path.name))
    try:
        check_size(path.name, path.stat().st_size)
        data = path.read_bytes()
    except OSError as error:
        raise unreadable(path.name, error) from error
    return decode(data, path, progress)
