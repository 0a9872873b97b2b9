"""The reader's own keywords, as typed or saved from a spreadsheet."""

import re

SEPARATOR = re.compile(r"[;\t、，；]|(?<!\d),|,(?!\d)")  # the comma in "14,5" is no separator
AROUND = " \u00a0\ufeff\"'“”«»•*-"


def parse_keywords(text: str) -> tuple[str, ...]:
    """The distinct words and phrases: one to a line, or between commas or semicolons."""
    items = (item.strip(AROUND) for line in text.splitlines() for item in SEPARATOR.split(line))
    return tuple(dict.fromkeys(filter(None, items)))
