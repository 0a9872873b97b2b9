"""What a reader is given: the bytes of a file, within the limit."""

from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import BinaryIO
from zipfile import ZipFile

from engine import limits
from engine.progress import Progress
from engine.readers import refusals


@dataclass(frozen=True)
class Source:
    """A file's bytes. `name` is what messages call it."""

    name: str
    data: bytes = field(repr=False)
    password: str | None = field(default=None, repr=False)

    @cached_property
    def archive(self) -> ZipFile:
        """The file as a ZIP archive, whose listing is read once to identify it and to unpack it."""
        return ZipFile(BytesIO(self.data))


def source_at(path: str, progress: Progress, password: str | None = None) -> Source:
    if path.lower().startswith(("http://", "https://")):
        raise refusals.online(path)
    file = Path(path)
    name = file.name or path
    try:
        if file.is_dir():
            raise refusals.not_a_file(name)
        limits.check_size(name, file.stat().st_size)
        with file.open("rb") as stream:
            return source_from(stream, name, progress, password)
    except OSError as error:
        raise refusals.unreadable(name, error) from error


def source_from(
    stream: BinaryIO, name: str, progress: Progress, password: str | None = None
) -> Source:
    """An open file or standard input, of which no more is taken in than the limit allows."""
    chunks: list[bytes] = []
    size = 0
    while chunk := stream.read(4 * limits.MEGABYTE):
        progress.check()
        size += len(chunk)
        limits.check_size(name, size)
        chunks.append(chunk)
    return Source(name, b"".join(chunks), password)
