"""A language's words around dates and figures, as patterns. `resources/numbers/` explains each."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from engine.resources import RESOURCES

NEVER = "(?!)"
BLANK = "\0"
CLAUSE_NUMBER = r"\d++(?>(?:\.\d++)*)"
MONTHS = range(12)


@dataclass(frozen=True, eq=False)
class NumberWords:
    """`words["units"]` is a pattern for any one word of that list."""

    tables: tuple[dict[str, Any], ...]

    def __getitem__(self, name: str) -> str:
        return _any_of(" ".join(table.get(name, "") for table in self.tables))

    def by_month(self, name: str) -> list[str]:
        lists = [table[name] for table in self.tables if name in table]
        return [_any_of(" ".join(months[month] for months in lists)) for month in MONTHS]

    @property
    def month_first(self) -> bool:
        return any(table.get("month_first") for table in self.tables)

    @cached_property
    def measure(self) -> str:
        """What turns the number before it into an amount."""
        return rf"[\s-]?(?:{self['scales']}|{self['units']}|{self['currencies']})(?!\w)"

    def pointer(self, labels: str, endings: str) -> str:
        """Numbers with a label before or after them: "sections 8.1(a) and 8.2", "5-бап"."""
        one = rf"{CLAUSE_NUMBER}(?>(?:\s?\(\w{{1,4}}\))*)"
        more = rf"(?:(?:,?\s?{self['joins']}|,)\s?{one}(?![,:]\d|{self.measure})){{0,20}}"
        return rf"(?<!\w)(?:{labels}\s?{one}{more}|(?<!\.){one}{more}-{endings})"

    @cached_property
    def pointers(self) -> re.Pattern[str]:
        """Numbers that only point to something, and so are neither dates nor figures."""
        labelled = self.pointer(
            f"(?:{self['labels']}|{self['clause_labels']})",
            f"(?:{self['label_endings']}|{self['clause_endings']})",
        )
        return re.compile(rf"{labelled}|\[\d[^\[\]]{{0,40}}\]|(?:://|www\.)\S++")


@cache
def number_words(language: str) -> NumberWords:
    files = (RESOURCES / "numbers" / f"{name}.toml" for name in ("any", language))
    return NumberWords(
        tuple(tomllib.loads(file.read_text(encoding="utf-8")) for file in files if file.exists())
    )


def lowered(text: str) -> str:
    """Lower case with every character in its place: "İ" alone would become two."""
    return text.replace("İ", "I").lower()


def _any_of(words: str) -> str:
    longest_first = sorted(words.split(), key=len, reverse=True)
    return f"(?:{'|'.join(longest_first) or NEVER})"
