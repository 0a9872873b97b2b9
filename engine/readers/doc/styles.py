"""What the styles and direct formatting of a Word 97–2003 file say about a paragraph or a run."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from engine.readers.doc.file import BinaryFile, Table, counted, number
from engine.readers.doc.properties import Property, values
from engine.readers.letters import from_symbol_font
from engine.readers.styles import LONGEST_INHERITANCE, PLAIN, Style

Values = dict[int, int]

_PARAGRAPH_KIND = 1
_SUPERSCRIPT = 1
_AS_STYLE, _AGAINST_STYLE = 0x80, 0x81
_FONT_NAME = 40
# Built-in styles are named in the author's language here, but their numbers are fixed.
_BUILT_IN = {33: "index heading", 34: "caption", 35: "table of figures", 44: "table of authorities"}
_BUILT_IN |= {62: "title", 74: "subtitle", 101: "html preformatted"}
_BUILT_IN |= enumerate(
    (f"{name} {level}" for name in ("heading", "index", "toc") for level in range(1, 10)), 1
)


class _Definition(NamedTuple):
    name: str
    base: int
    paragraph: Values
    run: Values


class Styles:
    def __init__(self, file: BinaryFile) -> None:
        self._definitions = dict(_definitions(file.table(Table.STYLES)))
        fonts = enumerate(_font_names(file.table(Table.FONTS)))
        self._symbol_fonts = {index for index, name in fonts if name == "Symbol"}
        self._resolved: dict[int, Style] = {}

    def of_paragraph(self, given: Values) -> Style:
        return _placed(self._numbered(given.get(Property.PARAGRAPH_STYLE, 0)), given)

    def of_run(self, paragraph: Style, given: Values) -> Style:
        if Property.RUN_STYLE in given:
            paragraph = paragraph.under(self._numbered(given[Property.RUN_STYLE]))
        is_symbol = given.get(Property.FONT) in self._symbol_fonts and Property.SYMBOL not in given
        return _lettered(paragraph, given)._replace(symbol_font=is_symbol)

    def symbol_in(self, given: Values) -> str | None:
        """An inserted symbol is a property of its run, whose text is only a stand-in."""
        if Property.SYMBOL not in given:
            return None
        code, font = divmod(given[Property.SYMBOL], 1 << 16)
        if font in self._symbol_fonts:
            return from_symbol_font(chr(code))
        return "" if code >> 8 == 0xF0 else chr(code)

    def _numbered(self, index: int, depth: int = 0) -> Style:
        if index not in self._definitions or depth > LONGEST_INHERITANCE:
            return PLAIN
        if index not in self._resolved:
            name, base, paragraph, run = self._definitions[index]
            style = _placed(self._numbered(base, depth + 1), paragraph)
            self._resolved[index] = _lettered(style, run).named(name)
        return self._resolved[index]


def _placed(style: Style, given: Values) -> Style:
    if Property.OUTLINE_LEVEL in given:
        style = style.outlined(given[Property.OUTLINE_LEVEL])
    return style._replace(
        list_id=str(given[Property.LIST]) if Property.LIST in given else style.list_id,
        list_depth=given.get(Property.LIST_DEPTH, style.list_depth),
        table_depth=given.get(Property.TABLE_DEPTH, given.get(Property.IN_TABLE, 0)),
        drop_cap=bool(given.get(Property.DROP_CAP, 0) & 7),
    )


def _lettered(style: Style, given: Values) -> Style:
    def switched(code: Property, inherited: bool) -> bool:
        value = given.get(code, _AS_STYLE)
        return {_AS_STYLE: inherited, _AGAINST_STYLE: not inherited}.get(value, bool(value))

    return style._replace(
        bold=switched(Property.BOLD, style.bold),
        hidden=switched(Property.HIDDEN, style.hidden),
        deleted=switched(Property.DELETED, False),
        raised=given.get(Property.SCRIPT, style.raised) == _SUPERSCRIPT,
    )


def _definitions(table: bytes) -> Iterator[tuple[int, _Definition]]:
    header = counted(table, 0)
    at = 2 + len(header)
    for index in range(number(header[:2])):
        entry = counted(table, at)
        at += 2 + len(entry) + len(entry) % 2
        if entry:
            yield index, _definition(entry, number(header[2:4]))


def _definition(entry: bytes, fixed_size: int) -> _Definition:
    built_in, kind_and_base = struct.unpack_from("<HH", entry)
    name = counted(entry, fixed_size, 2)
    at = fixed_size + len(name) + 4
    paragraph = b""
    if kind_and_base & 0xF == _PARAGRAPH_KIND:
        paragraph = counted(entry, at)
        at += 2 + len(paragraph) + len(paragraph) % 2
    english = _BUILT_IN.get(built_in & 0xFFF, name.decode("utf-16-le", "replace"))
    return _Definition(
        english, kind_and_base >> 4, values(paragraph[2:]), values(counted(entry, at))
    )


def _font_names(table: bytes) -> Iterator[str]:
    at = 4
    while at < len(table):
        entry = table[at : at + 1 + table[at]]
        yield entry[_FONT_NAME:].decode("utf-16-le", "replace").partition("\0")[0]
        at += len(entry)
