"""The reader's own keywords, as typed or saved from a spreadsheet."""

import re

from engine.progress import Progress
from engine.readers import read_source
from engine.readers.source import Source, source_at
from engine.text.markers import BULLET, NUMBER, opens_item

SEPARATOR = re.compile(r"[;|\t、，；]|(?<!\d),|,(?!\d)")  # the comma in "14,5" is no separator
AROUND = " \u00a0\ufeff\"'“”«»•*-"


def read_keywords(path: str, progress: Progress) -> tuple[str, ...]:
    return keywords_in(source_at(path, progress), progress)


def keywords_in(source: Source, progress: Progress) -> tuple[str, ...]:
    from engine.readers.decoding import decode

    document = read_source(source, progress)
    # These are taken as typed, since their readers would join the lines into a paragraph.
    typed = document.format in ("text", "markdown")
    return parse_keywords(decode(source) if typed else document.text)


def parse_keywords(text: str) -> tuple[str, ...]:
    """The distinct words and phrases: one to a line, or between commas or semicolons."""
    lines = (_without_marker(line.strip()) for line in text.splitlines())
    items = (item.strip(AROUND) for line in lines for item in SEPARATOR.split(line))
    return tuple(dict.fromkeys(filter(None, items)))


def _without_marker(line: str) -> str:
    marker = BULLET.match(line) or NUMBER.match(line)
    return line[marker.end() :] if marker and opens_item(line) else line
