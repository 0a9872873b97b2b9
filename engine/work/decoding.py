"""JSON as work. The file may be damaged or a stranger's, so every value is checked."""

import json
import re
from pathlib import Path
from string import Formatter
from typing import Any, TypeVar

from engine.document import Block, Document, Kind, Mark, Origin
from engine.messages import Message, SkimlightError
from engine.methods import METHODS
from engine.progress import Progress
from engine.settings import Length, Reading, Scope, Settings, Unit
from engine.work.originals import whereabouts
from engine.work.value import SIGNATURE, VERSION, Work

Value = TypeVar("Value")

LARGEST = 2**31 - 1
DEEPEST_NOTE = 4
USES_OF_AN_ARGUMENT = 3
NUMBER_FORMAT = re.compile(r",?(\.\d)?[a-z%]?")
LANGUAGE_CODE = re.compile(r"[A-Za-z-]{2,12}")


def decode(data: bytes, path: Path, progress: Progress) -> Work:
    def pause(members: dict[str, Any]) -> dict[str, Any]:
        """Being Python, this lets other threads run, and a cancel through, after every block."""
        progress.check()
        return members

    try:
        root = _a(dict, json.loads(data, object_hook=pause))
        _require(root["format"] == SIGNATURE and _count(root["version"]) >= 1)
        if root["version"] > VERSION:
            raise SkimlightError(
                Message("{name} was saved by a newer version of Skimlight.", name=path.name),
                Message("Update Skimlight to open it."),
            )
        return _work(root, path, progress)
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError) as error:
        raise SkimlightError(
            Message("{name} is damaged, or is not Skimlight's saved work.", name=path.name),
            Message("Open another copy of it, or the original document."),
        ) from error


def _work(root: dict[str, Any], path: Path, progress: Progress) -> Work:
    work = Work(
        tuple(_document(_a(dict, one), path, progress) for one in _a(list, root["documents"])),
        _settings(_a(dict, root["settings"])),
        _a(str, root["reference"]),
        tuple(_a(str, keyword) for keyword in _a(list, root["keywords"])),
        tuple(tuple(map(_count, _a(list, picks))) for picks in _a(list, root["own_picks"])),
        _count(root["current"]),
        _a(bool, root["together"]),
    )
    count, scope = len(work.documents), work.settings.scope
    _require(work.current < count and len(work.own_picks) <= count)
    _require(scope is None or scope.document < len(work.summarized().documents))
    return work


def _settings(saved: dict[str, Any]) -> Settings:
    reading = Reading(**saved["reading"])
    length = Length(_number(saved["length"]["amount"]), Unit(saved["length"]["unit"]))
    _require(saved["method"] in METHODS and length.amount >= 0)
    _require(reading.language is None or LANGUAGE_CODE.fullmatch(reading.language))
    _require(type(reading.synonyms) is type(reading.include_set_aside) is bool)
    scope = None if saved["scope"] is None else Scope(*map(_count, Scope(**saved["scope"])))
    return Settings(
        reading=reading,
        method=saved["method"],
        focus=_a(str, saved["focus"]),
        scope=scope,
        length=length,
    )


def _document(saved: dict[str, Any], path: Path, progress: Progress) -> Document:
    blocks = tuple(_block(_a(dict, block)) for block in progress.over(_a(list, saved["blocks"])))
    source, relative, format, digest = (
        _a(str, saved[key]) for key in ("source", "relative_source", "format", "digest")
    )
    _require(blocks and "\0" not in source + relative)
    notes = tuple(_message(note, DEEPEST_NOTE) for note in _a(list, saved["notes"]))
    return Document(blocks, whereabouts(source, relative, digest, path), format, digest, notes)


def _block(saved: dict[str, Any]) -> Block:
    text = _a(str, saved["text"])
    _require("\n" not in text and saved.keys() <= set(Block._fields))
    return Block(
        text,
        Kind(saved["kind"]),
        _count(saved.get("level", 0)),
        _a(bool, saved.get("continues", False)),
        tuple(_origin(_a(list, one), len(text)) for one in _a(list, saved.get("origins", []))),
        _marks(_a(list, saved.get("marks", [])), len(text)),
    )


def _marks(saved: list[Any], length: int) -> tuple[Mark, ...]:
    """One past the block's end goes to its last sentence, rather than cost the whole work."""
    marks = tuple(Mark(min(_count(at), length - 1), _a(bool, keep)) for at, keep in saved)
    return marks if length else ()


def _origin(saved: list[Any], length: int) -> Origin:
    start, end, part, offset, box = Origin(*saved)
    if box is not None:
        left, bottom, right, top = map(_number, box)
        box = (left, bottom, right, top)
    return Origin(_count(start, _count(end, length)), end, _count(part), _count(offset), box)


def _message(saved: dict[str, Any], depth: int) -> Message:
    """A template goes to `str.format`, which could be made to read attributes or fill memory."""
    _require(depth > 0)
    template = _a(str, saved["template"])
    arguments = {
        name: _argument(value, depth) for name, value in _a(dict, saved["arguments"]).items()
    }
    uses = dict.fromkeys(filter(str.isidentifier, arguments), 0)
    for _, name, specification, conversion in Formatter().parse(template):
        if name is not None:
            uses[name] += 1
            _require(uses[name] <= USES_OF_AN_ARGUMENT)
            _require(not conversion and NUMBER_FORMAT.fullmatch(specification or ""))
    message = Message(template, **arguments)
    str(message)  # fails now, and not when it is shown, if a format does not suit its argument
    return message


def _argument(saved: Any, depth: int) -> str | float | Message:
    if isinstance(saved, dict):
        return _message(saved, depth - 1)
    return saved if isinstance(saved, str) else _number(saved)


def _a(kind: type[Value], value: Any) -> Value:
    _require(type(value) is kind)
    checked: Value = value
    return checked


def _count(value: Any, most: int = LARGEST) -> int:
    _require(0 <= _a(int, value) <= most)
    return int(value)


def _number(value: Any) -> float:
    _require(type(value) in (int, float) and abs(value) < 1e100)
    number: float = value
    return number


def _require(condition: object) -> None:
    if not condition:
        raise ValueError
