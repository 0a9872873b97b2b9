"""The little that the layout steps need to know about words."""

import re

BULLETS = "•◦▪▫■□●○◆◇♦‣⁃∙·►▶▸➢➤➔→✓✔❖§*–—−-"
NUMBER = (
    r"\(?(?:\d{1,3}(?:\.\d{1,3}){0,5}[.)]|\d{1,3}(?:\.\d{1,3}){1,5}|[^\W\d_][.)]|[ivxIVX]{1,5}[.)])"
)
BULLET = re.compile(rf"[{BULLETS.replace('§', '')}]\s|[•◦▪■●►➢]|o\t")
LABEL = re.compile(rf"(?:[{BULLETS}]|{NUMBER}|\[\w{{1,8}}\+?\w{{0,3}}\])(?:\s|$)|o\t")
CLOSERS = "\"'”’»)]*†‡⁰¹²³⁴⁵⁶⁷⁸⁹⁻, "
CAPTION = re.compile(
    r"(?:Fig(?:ure|ura)?|Tab(?:le|leau|elle|la|ella)?|Abb(?:ildung)?|Algorithm|Listing|Chart|Scheme"
    r"|Exhibit|Plate|Photo|Map|Рис(?:унок)?|Табл(?:ица)?|Сурет|Кесте)\.? ?"
    r"(?:[A-Z]?\.?\d{1,3}(?:[.-]\d{1,3}){0,2}[a-z]?|[IVX]{1,5})(?:\s?[.:|–—-](?!\d)|$|\s(?-i:[A-ZА-ЯÀ-Ý]))"
    r"|\d{1,3}(?:\.\d{1,3})? ?-? ?(?:сурет|кесте)\b",
    re.I,
)


def ends_sentence(text: str, marks: str = ".!?…。！？") -> bool:
    return text[-20:].rstrip(CLOSERS).endswith(tuple(marks)) and text[-1] != ","


def ends_clause(text: str) -> bool:
    return ends_sentence(text, ".!?…。！？:;：；")


def carries_on(text: str) -> bool:
    """Whether a line begins as only the middle of a sentence does."""
    return text[0].islower() and not LABEL.match(text)


def without_label(text: str) -> str:
    label = LABEL.match(text)
    return text[label.end() :] if label else text
