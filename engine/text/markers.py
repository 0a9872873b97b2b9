"""How list items, numbered clauses, table rows and speakers' turns are marked in plain text."""

import re

from engine.text.characters import ends_with_stop

BULLETS = "•◦▪▫■□●○‣⁃∙·►▸➢➤✓✔❖◆\uf0b7\uf0a7"
BULLET = re.compile(rf"[{BULLETS}]\s*|[-*+–—]\s+")
_COUNTER = r"(?:\d{1,3}|[a-zA-Zа-я]|[ivx]{2,5}|[IVX]{2,5})"
NUMBER = re.compile(
    rf"(?:\d{{1,3}}(?:\.\d{{1,3}}){{1,5}}\.?|{_COUNTER}[.)]"
    rf"|[\"“`]{{0,2}}\({_COUNTER}\)|\[\d{{1,3}}\])\s+"
)
# Measures, initials and cross-references: "2.5 million", "J. R. Quill", "(b) of this section".
NOT_AN_ITEM = re.compile(
    r"\d+\.\d+ [a-zа-я%±×=]|[^\W\d]\. [^\W\d]\.|[p-zг-я]\. |\(\w+\) (?:of|and|or|through) "
)
TIME = r"[\[(]?\d\d?:\d\d(?::\d\d)?[\])]?"
# As messengers export it: "[12/03/2026, 18:02:11]" or "3/12/26, 6:02 PM -".
SENT = r"\[?\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?:\d\d(?::\d\d)?(?:\s[APap][Mm])?(?:\]| -)"
SPEAKER = re.compile(
    rf"(?:(?:{SENT}|{TIME}) )?(?:>> ?)?"
    r"(?P<name>[^\W\d_][\w.'’-]{0,24}+(?>(?: [\w.'’-]{1,24}+){0,4}))"
    r"(?: ?[(\[][^()\[\]]{1,80}+[)\]])? ?:(?:\s+|$)"
)
COLUMN_GAP = re.compile(r"\S(?: {3,}+|\t++| \| )(?=\S)")
LONGEST_ROW = 300


def opens_item(text: str) -> bool:
    return bool(BULLET.match(text) or (NUMBER.match(text) and not NOT_AN_ITEM.match(text)))


def speaker_label(text: str) -> re.Match[str] | None:
    """A name and a colon at the start: "Dr. Quill:", "[0:12] anna:", "The Chair (Ms. Voss):"."""
    found = SPEAKER.match(text)
    words = found["name"].split() if found else []
    return None if len(words) > 1 and (words[0].islower() or words[-1].islower()) else found


def has_cells(text: str) -> bool:
    return "|" in text or "\t" in text or "   " in text


def is_row(text: str) -> bool:
    """Three cells or more, parted by bars, tabs or wide gaps, and not justified prose."""
    if len(text) > LONGEST_ROW or not has_cells(text):
        return False
    if text[0] == "|" == text[-1]:
        return True
    cells = COLUMN_GAP.split(text)
    spread = "|" not in text and "\t" not in text and "     " not in text and len(cells) > 3
    return len(cells) > 2 and not (ends_with_stop(text) or opens_item(text) or spread)
