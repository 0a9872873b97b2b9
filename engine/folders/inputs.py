"""Which files a list of files and folders stands for."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple

from engine.folders.naming import is_summary
from engine.messages import Message, SkimlightError
from engine.progress import Progress
from engine.readers import FORMATS
from engine.work import is_work

# Hidden files, Word's lock files, and what Windows keeps in a folder for itself.
PASSED_OVER = (".", "~$", "thumbs.db", "desktop.ini", "$recycle.bin", "system volume information")
EXTENSIONS = frozenset(extension for one in FORMATS.values() for extension in one.extensions)
# What follows the last stop in "Minutes 12.03.2024" or "To Mr. Smith" says nothing of their kind.
EXTENSION = re.compile(r"\.[a-z][a-z0-9]*")


class Input(NamedTuple):
    """`place` is where its summary goes, from the destination: its name and its subfolders."""

    path: str
    place: PurePath
    size: int = 0
    problem: SkimlightError | None = None


def find_inputs(paths: Sequence[str], progress: Progress) -> list[Input]:
    """Files as they are given, and in place of each folder everything below it, by name."""
    progress.begin(Message("Looking for files…"))
    found: list[Input] = []
    for given in progress.over(paths):
        path = Path(given)
        if given not in ("", "-") and _is_folder(path):
            place = PurePath(path.resolve().name if len(paths) > 1 else "")
            found += _below(path, place, progress)
        else:
            found.append(Input(given, PurePath(path.name), _size(path)))
    return found


def nothing_found() -> SkimlightError:
    return SkimlightError(
        Message("There is nothing there to summarize."),
        Message("Choose a folder with documents in it. Earlier summaries do not count."),
    )


def _below(folder: Path, place: PurePath, progress: Progress) -> Iterator[Input]:
    try:
        names = sorted((path.name for path in folder.iterdir()), key=lambda n: (n.casefold(), n))
    except OSError:
        advice = Message("Check that you may open this folder.")
        yield Input(str(folder), place, problem=_passed_over(folder, advice))
        return
    for name in names:
        progress.check()
        path = folder / name
        if name.lower().startswith(PASSED_OVER) or is_summary(name) or is_work(name):
            continue
        if _is_folder(path) and not path.is_symlink():
            yield from _below(path, place / name, progress)
        else:
            yield Input(str(path), place / name, _size(path), _problem(path))


def _problem(path: Path) -> SkimlightError | None:
    if _is_folder(path):
        return _passed_over(path, Message("It is a link to another folder: choose that as well."))
    with suppress(OSError):  # reading it will say what is wrong
        special = path.exists() and not path.is_file()
        suffix = path.suffix.lower()
        if special or (EXTENSION.fullmatch(suffix) and suffix not in EXTENSIONS):
            return _passed_over(path, Message("It is not a kind of file that Skimlight reads."))
    return None


def _passed_over(path: Path, advice: Message) -> SkimlightError:
    return SkimlightError(Message("{name} was not opened.", name=path.name), advice)


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0
