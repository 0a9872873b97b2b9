"""What Word's styles and direct formatting say about a paragraph or a run."""

from typing import NamedTuple

from engine.document import Kind
from engine.readers.numbering import whole_number
from engine.readers.package import Element, attribute, children, local
from engine.readers.paragraphs import role_of_style

_BODY_OUTLINE_LEVEL = 9
_LONGEST_INHERITANCE = 50


class Style(NamedTuple):
    id: str = ""
    kind: Kind = Kind.BODY
    level: int = 0
    list_id: str = ""
    list_depth: int | None = None
    bold: bool = False
    hidden: bool = False
    raised: bool = False


PLAIN = Style()


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = () if root is None else root.iterchildren("{*}style")
        self._definitions = {attribute(style, "styleId"): children(style) for style in styles}
        self._resolved: dict[str, Style] = {}

    def named(self, style_id: str, depth: int = 0) -> Style:
        if style_id not in self._definitions or depth > _LONGEST_INHERITANCE:
            return PLAIN
        if style_id not in self._resolved:
            definition = self._definitions[style_id]
            style = self.named(attribute(definition.get("basedOn"), "val"), depth + 1)
            style = _placed(style._replace(id=style_id), children(definition.get("pPr")))
            if role := role_of_style(attribute(definition.get("name"), "val").lower()):
                style = style._replace(kind=role[0], level=role[1])
            if "rPr" in definition:
                style = self.of_run(style, definition["rPr"], inherit=False)
            self._resolved[style_id] = style
        return self._resolved[style_id]

    def of_paragraph(self, properties: dict[str, Element]) -> Style:
        return _placed(self.named(attribute(properties.get("pStyle"), "val")), properties)

    def of_run(self, style: Style, properties: Element, *, inherit: bool = True) -> Style:
        for setting in properties:
            name = local(setting.tag)
            if name == "b":
                style = style._replace(bold=_is_on(setting))
            elif name == "vanish":
                style = style._replace(hidden=_is_on(setting))
            elif name == "vertAlign":
                style = style._replace(raised=attribute(setting, "val") == "superscript")
            elif name == "rStyle" and inherit:
                own = self.named(attribute(setting, "val"))
                bold, hidden = style.bold or own.bold, style.hidden or own.hidden
                style = style._replace(bold=bold, hidden=hidden, raised=own.raised)
        return style


def _is_on(setting: Element) -> bool:
    return attribute(setting, "val") not in ("0", "false", "off")


def _placed(style: Style, properties: dict[str, Element]) -> Style:
    """With the place in the outline and in a list that some paragraph properties give."""
    if "outlineLvl" in properties and style.kind in (Kind.BODY, Kind.HEADING):
        depth = whole_number(attribute(properties["outlineLvl"], "val"), _BODY_OUTLINE_LEVEL)
        kind, level = (Kind.HEADING, depth + 1) if depth < _BODY_OUTLINE_LEVEL else (Kind.BODY, 0)
        style = style._replace(kind=kind, level=level)
    if "numPr" in properties:
        place = children(properties["numPr"])
        style = style._replace(list_id=attribute(place.get("numId"), "val", style.list_id))
        if "ilvl" in place:
            style = style._replace(list_depth=whole_number(attribute(place["ilvl"], "val"), 0))
    return style
