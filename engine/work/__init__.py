"""Saved work: the `.skimlight` file, whose format is in docs/work-files.md."""

from pathlib import Path

from engine.files import write_file
from engine.messages import Message
from engine.progress import Progress
from engine.readers.source import source_at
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
    progress.begin(Message("Opening {name}…", name=Path(path).name))
    return decode(source_at(str(path), progress).data, Path(path), progress)
