"""What a word processor's formatting says about text, whichever format it is saved in."""

import re
from typing import NamedTuple

from engine.document import Kind
from engine.readers.letters import from_symbol_font, raised

LONGEST_INHERITANCE = 50
BODY_OUTLINE_LEVEL = 9

_NAMED_KINDS = {
    Kind.TITLE: "title",
    Kind.HEADING: "subtitle",
    Kind.CAPTION: "(?:image |table |figure )?caption|illustration",
    Kind.REFERENCE: r"(?:endnote )?bibliography(?: \d)?",
    Kind.FURNITURE: r"(?:toc|contents|index) (?:\d+|heading)|table of (?:figures|authorities)",
    Kind.CODE: "(?:html )?preformatted(?: text)?|source ?code|code(?: block)?",
}


class Style(NamedTuple):
    """A paragraph that is a `drop_cap` holds only the large first letter of the next one."""

    id: str = ""
    kind: Kind = Kind.BODY
    level: int = 0
    list_id: str | None = None
    list_depth: int | None = None
    table_depth: int = 0
    drop_cap: bool = False
    bold: bool = False
    hidden: bool = False
    deleted: bool = False
    raised: bool = False
    symbol_font: bool = False

    def shown(self, text: str) -> str:
        """The characters that text in this style stands for, one for one."""
        text = from_symbol_font(text) if self.symbol_font else text
        return raised(text) if self.raised else text

    def named(self, name: str) -> "Style":
        """With the role of a built-in style. Files name those in English, with aliases after."""
        name = name.partition(",")[0].strip().lower()
        if heading := re.fullmatch(r"heading ([1-9])", name):
            return self._replace(kind=Kind.HEADING, level=int(heading[1]))
        kind = next((kind for kind, one in _NAMED_KINDS.items() if re.fullmatch(one, name)), None)
        return self._replace(kind=kind, level=2 if kind is Kind.HEADING else 0) if kind else self

    def outlined(self, depth: int) -> "Style":
        """At a depth in the outline, from 0."""
        if self.kind not in (Kind.BODY, Kind.HEADING):
            return self
        if 0 <= depth < BODY_OUTLINE_LEVEL:
            return self._replace(kind=Kind.HEADING, level=depth + 1)
        return self._replace(kind=Kind.BODY, level=0)

    def under(self, own: "Style") -> "Style":
        """For a run that has a character style of its `own`."""
        bold, hidden = self.bold or own.bold, self.hidden or own.hidden
        return self._replace(bold=bold, hidden=hidden, raised=own.raised)


PLAIN = Style()
