"""What the opening of an RTF file declares: its code page, its fonts and its styles' names."""

from collections import defaultdict

from engine.readers.rtf.text import PICTOGRAMS, SYMBOL, WESTERN, character_set, code_page

_OLD_CODE_PAGES = {b"mac": 10000, b"pc": 437, b"pca": 850}

DECLARATIONS = frozenset({b"ansicpg", b"deff", b"fcharset", b"cpg", *_OLD_CODE_PAGES})


class Header:
    def __init__(self) -> None:
        self._encoding = WESTERN
        self._default_font: int | None = None
        self._font_encodings: dict[int | None, str] = {}
        self.style_names: defaultdict[str, str] = defaultdict(str)

    def declare(self, word: bytes, number: int, font: int | None) -> None:
        if word == b"deff":
            self._default_font = number
        elif word == b"fcharset":
            self._font_encodings[font] = character_set(number)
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

    def encoding_of(self, font: int | None) -> str:
        own = self._font_encodings.get(self._default_font if font is None else font)
        return own or self._encoding
