"""The little that the layout steps need to know about words."""

import re

from engine.text.characters import CLOSING, STOPS
from engine.text.markers import BULLETS

_NUMBER = r"\(?(?:\d{1,3}(?:\.\d{1,3}){0,5}|[^\W\d_]|[ivxIVX]{1,5})[.)]|\d{1,3}(?:\.\d{1,3}){1,5}"
BULLET = re.compile(rf"[{BULLETS}◇♦▶➔]|[*–—−-]\s|o\t")
LABEL = re.compile(rf"(?:[{BULLETS}◇♦▶➔*–—−-]|{_NUMBER}|\[[\w+]{{1,10}}\])(?:\s|$)|o\t")
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
RAISED = str.maketrans("0123456789–−-", f"{RAISED_DIGITS}⁻⁻⁻")
LOOSE_MARK = f"[{RAISED_DIGITS}]++(?![\\w/⁄])"  # not the mass of an isotope, or a numerator
NOTE_MARK = re.compile(f"[{RAISED_DIGITS}*∗†‡]")
WORD = re.compile(r"[^\W\d_]{3,}")
RUN_IN = re.compile(
    r"(?:\d[\d.]{0,9} [^\W\d_a-z](?:[^\s.]{0,25} ){0,7}|[^\W\d_a-z](?:[^\s.]{0,25} ){0,3})"
    r"(?:[^\s.]{2,25}|\d[\d.]{0,9})\. (?=\S)"
)
_SECTION_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z])\t")
_LABEL_OR_ADDRESS = re.compile(r"(?:\w|[ivx]{2,5})[.)](?:\s|$)|o\t|https?:|www\.")
_TRAILING = f"{CLOSING}†‡{RAISED_DIGITS}⁻, "
_PAUSES = (*STOPS, *":;：；")


def ends_sentence(text: str) -> bool:
    """Past any quotation marks and footnote marks."""
    return text[-20:].rstrip(_TRAILING).endswith(STOPS) and text[-1] != ","


def ends_clause(text: str) -> bool:
    if text[-1].isalpha():
        return False
    return text[-20:].rstrip(_TRAILING).endswith(_PAUSES) and text[-1] != ","


def carries_on(text: str) -> bool:
    """Whether a line begins as only the middle of a sentence does."""
    return text[0].islower() and not _LABEL_OR_ADDRESS.match(text)


def without_label(text: str) -> str:
    label = LABEL.match(text) or _SECTION_NUMBER.match(text)
    return text[label.end() :] if label else text
