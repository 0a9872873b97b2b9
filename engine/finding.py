"""Find typed words in a text."""

import re

from engine.document import Span
from engine.progress import Progress

STRETCH = 200_000
ALIKE = ("'’‘", '"“”«»„', "-‐‑–—", "её", " \u00a0\u202f")


def find_all(text: str, wanted: str, progress: Progress) -> list[Span]:
    """Case is ignored, and so are the differences that a keyboard cannot easily type."""
    groups = {character: group for group in ALIKE for character in group}
    parts = (f"[{re.escape(groups.get(one.lower(), one))}]" for one in wanted)
    pattern = re.compile("".join(parts), re.IGNORECASE)
    found: list[Span] = []
    for start in progress.over(range(0, len(text) if wanted else 0, STRETCH)):
        resume = max(start, found[-1][1]) if found else start
        matches = pattern.finditer(text, resume, start + STRETCH + len(wanted) - 1)
        found += (match.span() for match in matches)
    return found
