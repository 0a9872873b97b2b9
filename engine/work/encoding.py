"""Work as JSON, encoded a block at a time so that a novel never holds up the window."""

import json
from math import isfinite
from operator import methodcaller
from pathlib import Path
from typing import Any

from engine.document import Block, Document, Origin
from engine.messages import Message
from engine.progress import Progress
from engine.settings import Settings
from engine.work.originals import paths_to
from engine.work.value import SIGNATURE, VERSION, Work

# `item` makes a plain number of one that came out of an array.
_json = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), default=methodcaller("item")
).encode


def encode(work: Work, path: Path, progress: Progress) -> bytes:
    head = {
        "format": SIGNATURE,
        "version": VERSION,
        "settings": _settings(work.settings),
        "reference": work.reference,
        "keywords": work.keywords,
        "own_picks": work.own_picks,
        "current": work.current,
        "together": work.together,
    }
    documents = [_document(document, path, progress) for document in work.documents]
    # Half a surrogate pair, which UTF-8 cannot hold, becomes the same escape that JSON gives it.
    return f"{_with_lines(head, 'documents', documents)}\n".encode(errors="backslashreplace")


def _with_lines(head: dict[str, Any], key: str, lines: list[str]) -> str:
    """An object whose last member is a list of values that are already JSON, one to a line."""
    items = ",\n".join(lines)
    return f'{_json(head)[:-1]},"{key}":[\n{items}\n]}}'


def _settings(settings: Settings) -> dict[str, Any]:
    return {
        "method": settings.method,
        "length": settings.length._asdict(),
        "focus": settings.focus,
        "scope": settings.scope and settings.scope._asdict(),
        "reading": settings.reading._asdict(),
    }


def _document(document: Document, path: Path, progress: Progress) -> str:
    source, relative = paths_to(document.source, path)
    head = {
        "source": source,
        "relative_source": relative,
        "format": document.format,
        "digest": document.digest,
        "notes": [_message(note) for note in document.notes],
    }
    return _with_lines(head, "blocks", [_block(block) for block in progress.over(document.blocks)])


def _block(block: Block) -> str:
    members = block._asdict() | {"origins": [_origin(origin) for origin in block.origins]}
    return _json({key: value for key, value in members.items() if value or key == "text"})


def _origin(origin: Origin) -> tuple[Any, ...]:
    """JSON has no infinity, which a damaged PDF can give as a corner."""
    return origin if origin.box and isfinite(sum(origin.box)) else origin[:4]


def _message(message: Message) -> dict[str, Any]:
    arguments = {
        name: _message(value) if isinstance(value, Message) else value
        for name, value in message.arguments
    }
    return {"template": message.template, "arguments": arguments}
