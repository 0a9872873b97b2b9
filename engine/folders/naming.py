"""What summaries are called: report.pdf gives report.pdf.summary.txt, then .summary-2.txt."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import PurePath

LONGEST_STEM = 200  # bytes; most disks allow 255 for the whole name

# The source's own extension is part of the pattern, so someone's "May.summary.txt" is not ours.
_SUMMARY = re.compile(r"\.[^.]+\.summary(-\d+)?\.[a-z]+$")


def is_summary(path: str) -> bool:
    return bool(_SUMMARY.search(PurePath(path).name))


def summary_names(source: str, extension: str) -> Iterator[str]:
    """The names for a summary of the file called `source`, best first."""
    path = PurePath("piped" if source == "-" else source)
    stem, suffix = (path.stem, path.suffix) if 1 < len(path.suffix) < 12 else (path.name, ".txt")
    while len(os.fsencode(stem + suffix)) > LONGEST_STEM:
        stem = stem[:-1]
    yield f"{stem}{suffix}.summary{extension}"
    yield from (f"{stem}{suffix}.summary-{number}{extension}" for number in count(2))
