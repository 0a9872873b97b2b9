"""List numbers that a file leaves to the program that shows it. Clauses are cited by them."""

import re
from collections.abc import Mapping
from string import ascii_lowercase
from typing import NamedTuple

BULLET = "•"

_ALPHABETS = {"a": ascii_lowercase, "а": "абвгдежзиклмнопрстуфхцчшщыэюя"}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_LARGEST_SPELLED = 3999
_PLACEHOLDER = re.compile(r"%([1-9])")


class Level(NamedTuple):
    """One depth of a list. In `pattern`, %1 stands for the outermost number, %2 for the next.

    `style` is how one is written: 1, 01, a, A, i, I, or the Cyrillic а or А.
    """

    pattern: str = BULLET
    style: str = "1"
    start: int = 1
    all_in_digits: bool = False


class Counter:
    """The running numbers of one list."""

    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}

    def label(self, levels: Mapping[int, Level], depth: int, number: int | None = None) -> str:
        """Count an item at a depth, from 0, or give it a `number` of its own."""
        self._numbers = {at: count for at, count in self._numbers.items() if at <= depth}
        level = levels.get(depth, Level())
        following = self._numbers.get(depth, level.start - 1) + 1
        self._numbers[depth] = following if number is None else number

        def fill(placeholder: re.Match[str]) -> str:
            at = int(placeholder[1]) - 1
            outer = levels.get(at, Level())
            count = self._numbers.setdefault(at, outer.start) if at <= depth else outer.start
            return spell(count, "1" if level.all_in_digits else outer.style)

        return _PLACEHOLDER.sub(fill, level.pattern[:100])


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
