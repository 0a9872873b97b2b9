"""Writing a file so that nothing is lost: all of it or none, and never over an input."""

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from os.path import samestat
from pathlib import Path

from engine.messages import Message, SkimlightError

FULL = Message("The disk is full. Free some space, or choose another disk.")
FORBIDDEN = Message(
    "The file or its folder is read-only, or another program has it open. Choose another place."
)
NO_FOLDER = Message("Its folder does not exist. Create the folder, or choose another.")
ADVICE = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EACCES: FORBIDDEN,
    errno.EPERM: FORBIDDEN,
    errno.EROFS: FORBIDDEN,
    errno.ENOENT: NO_FOLDER,
    errno.ENOTDIR: NO_FOLDER,
    errno.EISDIR: Message("It is a folder's name. Give the name of a file."),
    errno.EEXIST: Message("A file of that name is in the way. Choose a folder."),
    errno.ENAMETOOLONG: Message("The name is too long. Choose a shorter one."),
}


def write_file(
    path: str | Path, data: bytes, inputs: Iterable[str | int] = (), private: bool = False
) -> None:
    """`inputs` are the paths or descriptors of the files that must not be overwritten.

    A `private` file can be read by its owner alone. Any other keeps the permissions that it had.
    """
    check_destination(path, inputs)
    with explained(path):
        if _is_stream(Path(path)):
            with Path(path).open("ab") as stream:
                stream.write(data)
        else:
            _replace(Path(os.path.realpath(path)), data, private)


def check_destination(path: str | Path, inputs: Iterable[str | int]) -> None:
    """Refuse what can be told before writing, and so before any long work is spent."""
    target = Path(os.path.realpath(path))
    if any(same_file(one, source) for source in inputs for one in (path, target)):
        raise SkimlightError(
            Message("{name} is one of the originals, so it was left alone.", name=Path(path).name),
            Message("Choose another name."),
        )
    with explained(path):
        if str(path).endswith(("/", os.sep)) or target.is_dir():
            raise _failure(errno.EISDIR)
        if not _is_stream(Path(path)):
            check_writable(target.parent)
            if target.exists():
                check_writable(target)  # renaming asks only the folder, and would go ahead


def check_writable(path: Path) -> None:
    if not os.access(path, os.W_OK):
        raise _failure(errno.EACCES if path.exists() else errno.ENOENT)


def same_file(one: str | int | Path, other: str | int | Path) -> bool:
    """By identity, so no link, case or other spelling gets past. A terminal or pipe is no file."""
    first, second = _status(one), _status(other)
    return bool(first and second and stat.S_ISREG(first.st_mode) and samestat(first, second))


@contextmanager
def explained(path: str | Path) -> Iterator[None]:
    """Turn the system's reason for not writing to a path into advice."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        reason = Message("The system says: {reason}.", reason=error.strerror or str(error))
        raise SkimlightError(
            Message("{name} could not be written.", name=Path(path).name or str(path)),
            ADVICE.get(error.errno or 0, reason),
        ) from error


def _failure(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def _status(file: str | int | Path) -> os.stat_result | None:
    try:
        return os.stat(file)  # noqa: PTH116 (it may be a descriptor)
    except (OSError, ValueError):
        return None


def _is_stream(path: Path) -> bool:
    """A pipe, a device, or a name like /dev/stdout for a file that someone else has opened."""
    status = _status(path)
    if status is None:
        return False
    devices = ("/dev", os.path.realpath("/dev/fd"))
    return not stat.S_ISREG(status.st_mode) or os.path.realpath(path.parent) in devices


def _replace(target: Path, data: bytes, private: bool) -> None:
    previous = _status(target)
    mode = 0o600 if private or previous else 0o666
    temporary = target.with_name(f".skimlight-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if previous and not private:
            _inherit(temporary, previous)
        temporary.replace(target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def _inherit(path: Path, previous: os.stat_result) -> None:
    """As far as the disk and the user's rights allow: a memory stick has no permissions."""
    with suppress(OSError):
        path.chmod(stat.S_IMODE(previous.st_mode) & 0o777)
        if hasattr(os, "chown"):
            os.chown(path, -1, previous.st_gid)
            os.chown(path, previous.st_uid, -1)
