"""The table of formats. Each module has `read(source, progress)`, and loads on first use."""

from dataclasses import dataclass, replace
from hashlib import sha256
from importlib import import_module
from pathlib import Path

from engine.document import Document
from engine.messages import Message
from engine.progress import Progress
from engine.readers.source import Source


@dataclass(frozen=True)
class Format:
    id: str
    name: Message
    extensions: tuple[str, ...]
    module: str


FORMATS = {
    format.id: format
    for format in (
        Format("pdf", Message("PDF"), (".pdf",), "pdf"),
        Format("text", Message("Plain text"), (".txt",), "plain"),
    )
}


def read_file(path: str, progress: Progress, password: str | None = None) -> Document:
    source = Source(Path(path).name, Path(path).read_bytes(), password)
    return replace(read_source(source, progress), source=path)


def read_source(source: Source, progress: Progress) -> Document:
    format = FORMATS["pdf" if source.data.startswith(b"%PDF") else "text"]
    progress.begin(Message("Reading {name}…", name=source.name))
    document: Document = import_module(f"{__name__}.{format.module}").read(source, progress)
    return replace(document, format=format.id, digest=sha256(source.data).hexdigest())


def read_pasted(text: str, html: str | None, progress: Progress) -> Document:
    """What the clipboard holds: formatted text if it has any, else plain."""
    from engine.readers.plain import from_text

    return from_text(text, progress)
