"""What Word's styles and direct formatting say about a paragraph or a run."""

from engine.readers.numbering import whole_number
from engine.readers.package import Element, attribute, children, local
from engine.readers.styles import BODY_OUTLINE_LEVEL, LONGEST_INHERITANCE, PLAIN, Style


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = () if root is None else root.iterchildren("{*}style")
        self._definitions = {attribute(style, "styleId"): style for style in styles}
        self._resolved: dict[str, Style] = {}

    def named(self, style_id: str, depth: int = 0) -> Style:
        if style_id not in self._resolved:
            if style_id not in self._definitions or depth > LONGEST_INHERITANCE:
                return PLAIN
            definition = children(self._definitions[style_id])
            style = self.named(attribute(definition.get("basedOn"), "val"), depth + 1)
            for setting in (*definition.get("pPr", ()), *definition.get("rPr", ())):
                style = _changed(style, local(setting.tag), setting)
            name = attribute(definition.get("name"), "val")
            self._resolved[style_id] = style._replace(id=style_id).named(name)
        return self._resolved[style_id]

    def of_paragraph(self, properties: Element) -> tuple[Style, Element | None]:
        """The style, and the properties of the paragraph's end mark."""
        style, mark, own = PLAIN, None, []
        for setting in properties:
            name = local(setting.tag)
            if name == "pStyle":
                style = self.named(attribute(setting, "val"))
            elif name == "rPr":
                mark = setting
            else:
                own.append((name, setting))
        for name, setting in own:
            style = _changed(style, name, setting)
        return style, mark

    def of_run(self, style: Style, properties: Element) -> Style:
        for setting in properties:
            name = local(setting.tag)
            if name == "rStyle":
                style = style.under(self.named(attribute(setting, "val")))
            elif name == "rFonts":
                style = style._replace(symbol_font=attribute(setting, "ascii") == "Symbol")
            else:
                style = _changed(style, name, setting)
        return style


def is_on(setting: Element) -> bool:
    return attribute(setting, "val") not in ("0", "false", "off")


def _changed(style: Style, name: str, setting: Element) -> Style:
    match name:
        case "b":
            return style._replace(bold=is_on(setting))
        case "vanish":
            return style._replace(hidden=is_on(setting))
        case "vertAlign":
            return style._replace(raised=attribute(setting, "val") == "superscript")
        case "outlineLvl":
            return style.outlined(whole_number(attribute(setting, "val"), BODY_OUTLINE_LEVEL))
        case "framePr":
            return style._replace(drop_cap=attribute(setting, "dropCap") in ("drop", "margin"))
        case "numPr":
            return _listed(style, children(setting))
    return style


def _listed(style: Style, place: dict[str, Element]) -> Style:
    if "ilvl" in place:
        style = style._replace(list_depth=whole_number(attribute(place["ilvl"], "val"), 0))
    return style._replace(list_id=attribute(place.get("numId"), "val") or style.list_id)
