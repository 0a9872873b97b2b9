"""The reader's own keywords, as typed or saved from a spreadsheet."""

import re
from pathlib import Path

from engine.progress import Progress
from engine.readers import read_file
from engine.readers.source import Source

SEPARATOR = re.compile(r"[;\t、，；]|(?<!\d),|,(?!\d)")  # the comma in "14,5" is no separator
AROUND = " \u00a0\ufeff\"'“”«»•*-"


def read_keywords(path: str, progress: Progress) -> tuple[str, ...]:
    from engine.readers.plain import decode

    document = read_file(path, progress)
    if document.format != "text":
        return parse_keywords(document.text)
    # Plain text is taken as typed, since its reader would join the lines into a paragraph.
    return parse_keywords(decode(Source(Path(path).name, Path(path).read_bytes())))


def parse_keywords(text: str) -> tuple[str, ...]:
    """The distinct words and phrases: one to a line, or between commas or semicolons."""
    items = (item.strip(AROUND) for line in text.splitlines() for item in SEPARATOR.split(line))
    return tuple(dict.fromkeys(filter(None, items)))
