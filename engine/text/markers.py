"""How list items, numbered clauses and speakers' turns begin."""

import re

BULLETS = "•◦▪▫■□●○‣⁃∙·►▸➢➤✓✔❖◆\uf0b7\uf0a7"
BULLET = re.compile(rf"[{BULLETS}]\s*|[-*+–—]\s+")
_COUNTER = r"(?:\d{1,3}|[a-zA-Zа-я]|[ivx]{2,5}|[IVX]{2,5})"
NUMBER = re.compile(
    rf"(?:\d{{1,3}}(?:\.\d{{1,3}}){{1,5}}\.?|{_COUNTER}[.)]|\({_COUNTER}\)|\[\d{{1,3}}\])\s+"
)
_NAME = r"[^\W\d_][\w.'’-]{0,24}"
SPEAKER = re.compile(
    rf"(?:[\[(]?\d\d?:\d\d(?::\d\d)?[\])]? )?(?:>> ?)?"
    rf"(?P<name>{_NAME}(?: [\w.'’-]{{1,24}}){{0,4}})(?: ?[(\[][^()\[\]]{{1,80}}[)\]])? ?:(?:\s+|$)"
)


def opens_item(text: str) -> bool:
    return bool(BULLET.match(text) or NUMBER.match(text))
