"""Why a file cannot be read, in the words that the reader sees."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import BadZipFile

from engine.limits import nested_too_deeply
from engine.messages import Message, SkimlightError

# Parsers answer broken bytes with almost anything; lxml's errors are SyntaxErrors.
_SIGNS_OF_DAMAGE = (
    ArithmeticError,
    BadZipFile,
    EOFError,
    LookupError,
    NotImplementedError,
    OSError,
    SyntaxError,
    ValueError,
    struct.error,
    zlib.error,
)


@contextmanager
def refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except RecursionError as error:
        raise nested_too_deeply(name) from error
    except _SIGNS_OF_DAMAGE as error:
        raise damaged(name) from error


def unreadable(name: str, error: OSError) -> SkimlightError:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return SkimlightError(
            Message("{name} was not found.", name=name),
            Message("Check the name, and that the file has not been moved or deleted."),
        )
    if isinstance(error, PermissionError):
        return SkimlightError(
            Message("Skimlight is not allowed to read {name}.", name=name),
            Message("Close it in any other program, or ask its owner for permission."),
        )
    return SkimlightError(
        Message("{name} could not be read: {reason}.", name=name, reason=error.strerror or ""),
        Message("Check that its disk is connected, or copy it to this computer."),
    )


def online(address: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} is a web address, and Skimlight never goes online.", name=address),
        Message("Save the page from your browser, and open that file."),
    )


def not_a_file(name: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} is a folder, not a document.", name=name),
        Message("Choose one of the files inside it."),
    )


def empty(name: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} is empty.", name=name),
        Message("If it was downloaded or copied, fetch it again."),
    )


def wordless(name: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} has no words to read.", name=name),
        Message("If its text is in pictures, save it as a PDF and open that."),
    )


def damaged(name: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} is damaged, so it cannot be read.", name=name),
        Message("Get a fresh copy, or open it in the program that made it and save it again."),
    )


def cut_short(name: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} is incomplete: its end is missing.", name=name),
        Message("The download or copy was probably cut short. Fetch it again."),
    )


def locked(name: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} is encrypted or locked with a password.", name=name),
        Message("Open it in the program that made it, and save a copy without the lock."),
    )


def copy_protected(name: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} is locked by copy protection (DRM).", name=name),
        Message("Only the seller's own app can read it. Open a copy that is free of DRM."),
    )


def foreign(name: str, kind: Message) -> SkimlightError:
    return SkimlightError(
        Message("{name} is {kind}, which Skimlight cannot read.", name=name, kind=kind),
        Message("Open a document instead, such as a PDF, a Word file or plain text."),
    )
