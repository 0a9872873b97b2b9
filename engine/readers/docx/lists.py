"""Word's automatic numbering (ECMA-376 part 1, section 17.9)."""

from engine.readers.docx.styles import Styles, is_on
from engine.readers.numbering import BULLET, Level, WordList, whole_number
from engine.readers.package import Element, attribute, children

_NUMBER_STYLES = {
    "decimalZero": "01",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "russianLower": "а",
    "russianUpper": "А",
}


class Numbering:
    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._families = _by_id(root, "abstractNum", "abstractNumId")
        self._instances = _by_id(root, "num", "numId")

    def define(self, list_id: str) -> WordList | None:
        family = self._family_of(list_id)
        if (link := children(self._families.get(family)).get("numStyleLink")) is not None:
            family = self._family_of(self._styles.named(attribute(link, "val")).list_id or "")
        if family not in self._families:
            return None
        found = WordList(family)
        for level in self._families[family].iterchildren("{*}lvl"):
            _add_level(found, level)
        for override in self._instances[list_id].iterchildren("{*}lvlOverride"):
            changes = children(override)
            if "lvl" in changes:
                _add_level(found, changes["lvl"])
            if "startOverride" in changes:
                depth = whole_number(attribute(override, "ilvl"), 0)
                found.restarts[depth] = whole_number(attribute(changes["startOverride"], "val"), 1)
        return found

    def _family_of(self, list_id: str) -> str:
        return attribute(children(self._instances.get(list_id)).get("abstractNumId"), "val", "none")


def _add_level(found: WordList, level: Element) -> None:
    depth, settings = whole_number(attribute(level, "ilvl"), 0), children(level)
    values = {name: attribute(setting, "val") for name, setting in settings.items()}
    style = values.get("numFmt", "")
    if values.get("pStyle"):
        found.style_depths[values["pStyle"]] = depth
    found.levels[depth] = Level(
        {"bullet": BULLET, "none": ""}.get(style, values.get("lvlText", "")),
        _NUMBER_STYLES.get(style, "1"),
        whole_number(values.get("start"), 0),
        all_in_digits="isLgl" in settings and is_on(settings["isLgl"]),
        restarted_above=whole_number(values.get("lvlRestart"), depth),
    )


def _by_id(root: Element | None, tag: str, key: str) -> dict[str, Element]:
    elements = () if root is None else root.iterchildren(f"{{*}}{tag}")
    return {attribute(element, key): element for element in elements}
