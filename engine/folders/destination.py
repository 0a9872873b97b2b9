"""The folder that summaries go into, where they may replace nothing but their own earlier selves.

A hidden ledger there has a fingerprint of each summary written and its source. A file that the
user made or has edited, or a summary of some other file of the same name, matches none.
"""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from engine.files import check_writable, explained, write_file
from engine.folders.inputs import Input
from engine.folders.naming import summary_names
from engine.job import Result

LEDGER = ".skimlight-summaries"


class Destination:
    def __init__(self, folder: Path, inputs: tuple[str, ...]) -> None:
        self._folder = folder
        self._inputs = inputs
        self._taken: set[Path] = set()
        self._fingerprints: set[bytes] = set()
        with explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
            check_writable(folder)
        with suppress(OSError):
            self._fingerprints = set((folder / LEDGER).read_bytes().split())

    def store(self, one: Input, result: Result) -> Path:
        """Write a summary under the first name that is free, and return its path."""
        folder = self._folder / one.place.parent
        with explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
            paths = (folder / name for name in summary_names(one.place.name, result.extension))
            path = next(path for path in paths if self._is_free(path, one.path))
        self._record(_fingerprint(one.path, result.data))
        write_file(path, result.data, (*self._inputs, *result.originals))
        self._taken.add(path)
        return path

    def _is_free(self, path: Path, source: str) -> bool:
        if path in self._taken or path.is_symlink():
            return False
        if not path.exists():
            return True
        with suppress(OSError):
            return path.is_file() and _fingerprint(source, path.read_bytes()) in self._fingerprints
        return False

    def _record(self, fingerprint: bytes) -> None:
        """A line that is lost or torn only makes a later run choose a new name."""
        if fingerprint not in self._fingerprints:
            with suppress(OSError), (self._folder / LEDGER).open("ab") as ledger:
                ledger.write(fingerprint + b"\n")


def _fingerprint(source: str, summary: bytes) -> bytes:
    return sha256(os.fsencode(os.path.realpath(source)) + b"\0" + summary).hexdigest().encode()
