"""What OpenDocument's styles say about text, and about the numbers of lists and headings."""

import re
from collections.abc import Sequence

from engine.readers.numbering import DEPTHS, Level, whole_number
from engine.readers.package import Element, attribute, local
from engine.readers.styles import LONGEST_INHERITANCE, Style


class Styles:
    def __init__(self, roots: Sequence[Element]) -> None:
        def named(tag: str) -> dict[str, Element]:
            return {attribute(one, "name"): one for root in roots for one in root.iter(tag)}

        self._definitions = named("{*}style")
        self._applied: dict[tuple[Style, str], Style] = {}
        self.lists = {name: _levels(one) for name, one in named("{*}list-style").items()}
        self.outline = next(map(_levels, named("{*}outline-style").values()), {})

    def applied(self, outer: Style, name: str, depth: int = 0) -> Style:
        """The look of text in the named style, inside text that looks like `outer`."""
        if name not in self._definitions or depth > LONGEST_INHERITANCE:
            return outer
        if (outer, name) not in self._applied:
            definition = self._definitions[name]
            inherited = self.applied(outer, attribute(definition, "parent-style-name"), depth + 1)
            self._applied[outer, name] = _changed(inherited, name, definition)
        return self._applied[outer, name]


def _changed(style: Style, name: str, definition: Element) -> Style:
    style = style.named(name.replace("_20_", " "))
    if (list_id := attribute(definition, "list-style-name", "unset")) != "unset":
        style = style._replace(list_id=list_id)
    text = definition.find("{*}text-properties")
    if weight := attribute(text, "font-weight"):
        style = style._replace(bold=weight in ("bold", "600", "700", "800", "900"))
    if display := attribute(text, "display"):
        style = style._replace(hidden=display == "none")
    if font := attribute(text, "font-name"):
        style = style._replace(symbol_font=font.rstrip("0123456789") == "Symbol")
    if position := attribute(text, "text-position"):
        style = style._replace(raised=not position.startswith(("sub", "-", "0")))
    return style


def _levels(list_style: Element) -> dict[int, Level]:
    levels = {}
    for level in list_style:
        depth = whole_number(attribute(level, "level"), 1)
        style = attribute(level, "num-format").partition(",")[0]
        if local(level.tag) not in ("list-level-style-number", "outline-level-style"):
            levels[depth - 1] = Level()
        elif not style or depth > DEPTHS:
            levels[depth - 1] = Level("")
        else:
            first = max(1, depth + 1 - whole_number(attribute(level, "display-levels"), 1))
            numbers = ".".join(f"%{at}" for at in range(first, depth + 1))
            pattern = attribute(level, "num-prefix") + numbers + attribute(level, "num-suffix")
            if spelled_out := attribute(level, "num-list-format"):  # as in "%1%-%2%)"
                pattern = re.sub(r"(%\d)%", r"\1", spelled_out)
            start = whole_number(attribute(level, "start-value"), 1)
            levels[depth - 1] = Level(pattern, style, start)
    return levels
