"""What Word's styles and direct formatting say about a paragraph or a run."""

from engine.readers.numbering import whole_number
from engine.readers.package import Element, attribute, children, local
from engine.readers.styles import BODY_OUTLINE_LEVEL, LONGEST_INHERITANCE, PLAIN, Style


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = () if root is None else root.iterchildren("{*}style")
        self._definitions = {attribute(style, "styleId"): children(style) for style in styles}
        self._resolved: dict[str, Style] = {}

    def named(self, style_id: str, depth: int = 0) -> Style:
        if style_id not in self._definitions or depth > LONGEST_INHERITANCE:
            return PLAIN
        if style_id not in self._resolved:
            definition = self._definitions[style_id]
            style = self.named(attribute(definition.get("basedOn"), "val"), depth + 1)
            style = _placed(style._replace(id=style_id), children(definition.get("pPr")))
            style = style.named(attribute(definition.get("name"), "val"))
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
                style = style._replace(bold=is_on(setting))
            elif name == "vanish":
                style = style._replace(hidden=is_on(setting))
            elif name == "vertAlign":
                style = style._replace(raised=attribute(setting, "val") == "superscript")
            elif name == "rFonts" and inherit and attribute(setting, "ascii") == "Symbol":
                style = style._replace(symbol_font=True)
            elif name == "rStyle" and inherit:
                style = style.under(self.named(attribute(setting, "val")))
        return style


def is_on(setting: Element) -> bool:
    return attribute(setting, "val") not in ("0", "false", "off")


def _placed(style: Style, properties: dict[str, Element]) -> Style:
    """With the place in the outline and in a list that some paragraph properties give."""
    if "outlineLvl" in properties:
        depth = attribute(properties["outlineLvl"], "val")
        style = style.outlined(whole_number(depth, BODY_OUTLINE_LEVEL))
    if attribute(properties.get("framePr"), "dropCap") in ("drop", "margin"):
        style = style._replace(drop_cap=True)
    if "numPr" in properties:
        place = children(properties["numPr"])
        style = style._replace(list_id=attribute(place.get("numId"), "val") or style.list_id)
        if "ilvl" in place:
            style = style._replace(list_depth=whole_number(attribute(place["ilvl"], "val"), 0))
    return style
