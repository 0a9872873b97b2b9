"""Plain text in any common encoding."""

import chardet

from engine.document import Block, Document
from engine.progress import Progress
from engine.readers.source import Source


def read(source: Source, progress: Progress) -> Document:
    encoding = chardet.detect(source.data, max_bytes=len(source.data))["encoding"]
    return from_text(source.data.decode(encoding or "utf-8"), progress)


def from_text(text: str, progress: Progress) -> Document:
    paragraphs = (" ".join(part.split()) for part in text.replace("\r", "").split("\n\n"))
    return Document(tuple(Block(paragraph) for paragraph in paragraphs if paragraph))
