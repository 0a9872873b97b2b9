"""The table of writers. Each module has `write(export, progress)`, and loads on first use."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module

from engine.messages import Message
from engine.progress import Progress
from engine.writers.export import Export, Written


@dataclass(frozen=True)
class Writer:
    """A `binary` format is not for showing on a terminal. No `extension` means the original's."""

    id: str
    name: Message
    extension: str
    binary: bool = False

    def write(self, export: Export, progress: Progress) -> Written:
        progress.begin(Message("Writing…"))
        module = import_module(f"{__name__}.{self.id.replace('-', '_')}")
        written: Written = module.write(export, progress)
        return written


WRITERS = {
    writer.id: writer
    for writer in (
        Writer("text", Message("Summary as plain text"), ".txt"),
        Writer("json", Message("Everything, for programs (JSON)"), ".json"),
    )
}
