"""What the opening of an RTF file declares: its code page, fonts, styles and lists."""

from collections import defaultdict
from functools import cached_property

from engine.readers.numbering import WordList
from engine.readers.rtf.lists import lists_in
from engine.readers.rtf.text import PICTOGRAMS, SYMBOL, WESTERN, character_set, code_page

_OLD_CODE_PAGES = {b"mac": 10000, b"pc": 437, b"pca": 850}

DECLARATIONS = frozenset({b"ansicpg", b"deff", b"fcharset", b"cpg", *_OLD_CODE_PAGES})


class Header:
    def __init__(self) -> None:
        self._encoding = WESTERN
        self._default_font: int | None = None
        self._font_encodings: dict[int | None, str] = {}
        self._claimed: set[str] = set()
        self.list_tables = {b"listtable": b"", b"listoverridetable": b""}
        self.style_names: defaultdict[str, str] = defaultdict(str)

    def declare(self, word: bytes, number: int, font: int | None) -> None:
        if word == b"deff":
            self._default_font = number
        elif word == b"fcharset":
            self._font_encodings[font] = character_set(number)
            self._claimed.add(character_set(number))
        elif word == b"cpg":
            self._font_encodings[font] = code_page(number) or self._font_encodings.get(font, "")
        else:
            self._encoding = code_page(_OLD_CODE_PAGES.get(word, number)) or self._encoding

    def name_font(self, font: int | None, name: bytes) -> None:
        """Of the fonts with a character set of their own, only Symbol holds letters and signs."""
        if self._font_encodings.get(font) == PICTOGRAMS and name.strip().startswith(b"Symbol"):
            self._font_encodings[font] = SYMBOL

    def name_style(self, id: str, text: str) -> None:
        self.style_names[id] = (self.style_names[id] + text)[:100]

    def list_numbered(self, list_id: str) -> WordList | None:
        return self._lists.get(list_id)

    @cached_property
    def _lists(self) -> dict[str, WordList]:
        return lists_in(*self.list_tables.values())

    def encoding_of(self, font: int | None) -> str:
        """Simple programs call every font Western, whatever code page they write in."""
        own = self._font_encodings.get(self._default_font if font is None else font)
        if own == WESTERN and self._encoding not in self._claimed:
            return self._encoding
        return own or self._encoding
