"""List numbers that a file leaves to the program that shows it. Clauses are cited by them."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from engine.readers.styles import Style

BULLET = "•"
DEPTHS = 9

_ALPHABETS = {"a": ascii_lowercase, "а": "абвгдежзиклмнопрстуфхцчшщыэюя"}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_LARGEST_SPELLED = 3999
_LONGEST_PATTERN = 100
_STYLE_CODES = {1: "I", 2: "i", 3: "A", 4: "a", 22: "01", 58: "а", 59: "А"}
_UNNUMBERED_CODES = {23: BULLET, 255: ""}
_DEPTH_CHARACTERS = {depth: f"%{depth + 1}" for depth in range(DEPTHS)}
_PLACEHOLDER = re.compile(r"%([1-9])")


class Level(NamedTuple):
    """One depth of a list. In `pattern`, %1 stands for the outermost number, %2 for the next.

    `style` is how one is written: 1, 01, a, A, i, I, or the Cyrillic а or А.
    The count starts again after an item at a depth less than `restarted_above`.
    """

    pattern: str = BULLET
    style: str = "1"
    start: int = 1
    all_in_digits: bool = False
    restarted_above: int = DEPTHS


_BULLETED = Level()


class Counter:
    """The running numbers of one list."""

    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}

    def label(self, levels: Mapping[int, Level], depth: int, number: int | None = None) -> str:
        """Count an item at a depth, from 0, or give it a `number` of its own."""
        self._numbers = {
            at: count
            for at, count in self._numbers.items()
            if at <= depth or levels.get(at, _BULLETED).restarted_above <= depth
        }
        level = levels.get(depth, _BULLETED)
        following = self._numbers.get(depth, level.start - 1) + 1
        self._numbers[depth] = following if number is None else number
        if "%" not in level.pattern:
            return level.pattern[:_LONGEST_PATTERN]

        def fill(placeholder: re.Match[str]) -> str:
            at = int(placeholder[1]) - 1
            outer = levels.get(at, _BULLETED)
            count = self._numbers.setdefault(at, outer.start) if at <= depth else outer.start
            keeps_style = outer.style == "01" or not level.all_in_digits
            return spell(count, outer.style if keeps_style else "1")

        return _PLACEHOLDER.sub(fill, level.pattern[:_LONGEST_PATTERN])


@dataclass
class WordList:
    """Lists of one `family` count on together, but for the `restarts` that each has yet to make.

    `style_depths` are the depths that are tied to paragraph styles.
    """

    family: str
    levels: dict[int, Level] = field(default_factory=dict)
    style_depths: dict[str, int] = field(default_factory=dict)
    restarts: dict[int, int] = field(default_factory=dict)


class WordLists:
    """The running numbers of all the lists in a Word file, which `define` gives by their ids."""

    def __init__(self, define: Callable[[str], WordList | None]) -> None:
        self._defined = cache(define)
        self._counters: defaultdict[str, Counter] = defaultdict(Counter)

    def label(self, style: Style) -> str:
        """Count a paragraph, and give its number or bullet."""
        if not (style.list_id and (found := self._defined(style.list_id))):
            return ""
        depth = (
            found.style_depths.get(style.id, 0) if style.list_depth is None else style.list_depth
        )
        if depth not in found.levels:
            return ""
        counter = self._counters[found.family]
        return counter.label(found.levels, depth, found.restarts.pop(depth, None))


def coded_level(style: int, text: str, start: int) -> Level:
    """As DOC and RTF store one: its style by a code, and in its text a character for each depth."""
    pattern = _UNNUMBERED_CODES.get(style, text.translate(_DEPTH_CHARACTERS))
    return Level(pattern, _STYLE_CODES.get(style, "1"), start)


def spell(number: int, style: str) -> str:
    if style == "01":
        return f"{number:02}"
    if not 0 < number <= _LARGEST_SPELLED:
        return str(number)
    if alphabet := _ALPHABETS.get(style.lower()):
        rounds, letter = divmod(number - 1, len(alphabet))
        spelled = alphabet[letter] * (rounds + 1)
    elif style.lower() == "i":
        spelled = ""
        for numeral, value in _ROMAN.items():
            times, number = divmod(number, value)
            spelled += numeral * times
    else:
        return str(number)
    return spelled.upper() if style.isupper() else spelled


def whole_number(text: str | None, default: int) -> int:
    """A number from an attribute, which may hold anything."""
    return int(text) if text and len(text) < 10 and text.isdecimal() else default
