"""Lists by their definitions, for the few programs that do not also spell out each number."""

import re

from engine.readers.numbering import Level, WordList, coded_level
from engine.readers.rtf.text import WESTERN, decoded

_LIST = re.compile(rb"\\list(?![a-z])")
_PATTERN = re.compile(rb"\\leveltext(?:\\leveltemplateid-?\d++)? ?([^{};]{1,500})")
_INSTANCE = re.compile(rb"\\listoverride(?![a-z])")


def lists_in(definitions: bytes, instances: bytes) -> dict[str, WordList]:
    """By the number that paragraphs know each by."""
    families = {_number(one, b"listid"): _levels(one) for one in _LIST.split(definitions)[1:]}
    lists = {}
    for instance in _INSTANCE.split(instances)[1:]:
        family = _number(instance, b"listid")
        found = lists[str(_number(instance, b"ls"))] = WordList(
            str(family), families.get(family, {})
        )
        for depth, override in enumerate(instance.split(b"\\lfolevel")[1:]):
            if b"\\listoverridestartat" in override:
                found.restarts[depth] = _number(override, b"levelstartat", 1)
    return lists


def _levels(definition: bytes) -> dict[int, Level]:
    return dict(enumerate(map(_level, definition.split(b"\\listlevel")[1:])))


def _level(definition: bytes) -> Level:
    found = _PATTERN.search(definition)
    text = decoded(found[1], WESTERN, 1)[1:] if found else ""  # after its length
    level = coded_level(
        _number(definition, b"levelnfc"), text, _number(definition, b"levelstartat", 1)
    )
    return level._replace(all_in_digits=bool(_number(definition, b"levellegal")))


def _number(markup: bytes, word: bytes, default: int = 0) -> int:
    found = re.search(rb"\\%b(-?\d{1,10})" % word, markup)
    return int(found[1]) if found else default
