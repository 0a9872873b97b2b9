"""Word's automatic numbering (ECMA-376 part 1, section 17.9)."""

from collections import defaultdict
from dataclasses import dataclass, field

from engine.readers.docx.styles import Style, Styles
from engine.readers.numbering import BULLET, Counter, Level, whole_number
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


@dataclass
class _List:
    """Lists of one `family` count on together, but for the `restarts` that each has yet to make."""

    family: str
    levels: dict[int, Level] = field(default_factory=dict)
    style_depths: dict[str, int] = field(default_factory=dict)
    restarts: dict[int, int] = field(default_factory=dict)

    def define(self, level: Element) -> None:
        depth = whole_number(attribute(level, "ilvl"), 0)
        values = {name: attribute(setting, "val") for name, setting in children(level).items()}
        style = values.get("numFmt", "")
        self.style_depths[values.get("pStyle", "")] = depth
        self.levels[depth] = Level(
            {"bullet": BULLET, "none": ""}.get(style, values.get("lvlText", "")),
            _NUMBER_STYLES.get(style, "1"),
            whole_number(values.get("start"), 0),
            all_in_digits="isLgl" in values,
        )


class Lists:
    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._families = _by_id(root, "abstractNum", "abstractNumId")
        self._instances = _by_id(root, "num", "numId")
        self._lists: dict[str, _List] = {}
        self._counters: defaultdict[str, Counter] = defaultdict(Counter)

    def label(self, style: Style) -> str:
        """Count a paragraph, and give its number or bullet."""
        if style.list_id not in self._lists:
            self._lists[style.list_id] = self._define(style.list_id)
        found = self._lists[style.list_id]
        depth = style.list_depth
        if depth is None:
            depth = found.style_depths.get(style.id, 0) if style.id else 0
        if depth not in found.levels:
            return ""
        counter = self._counters[found.family]
        return counter.label(found.levels, depth, found.restarts.pop(depth, None))

    def _define(self, list_id: str) -> _List:
        family = self._family_of(list_id)
        if (link := children(self._families.get(family)).get("numStyleLink")) is not None:
            family = self._family_of(self._styles.named(attribute(link, "val")).list_id)
        found = _List(family)
        if family not in self._families:
            return found
        for level in self._families[family].iterchildren("{*}lvl"):
            found.define(level)
        for override in self._instances[list_id].iterchildren("{*}lvlOverride"):
            changes = children(override)
            if "lvl" in changes:
                found.define(changes["lvl"])
            if "startOverride" in changes:
                depth = whole_number(attribute(override, "ilvl"), 0)
                found.restarts[depth] = whole_number(attribute(changes["startOverride"], "val"), 1)
        return found

    def _family_of(self, list_id: str) -> str:
        return attribute(children(self._instances.get(list_id)).get("abstractNumId"), "val", "none")


def _by_id(root: Element | None, tag: str, key: str) -> dict[str, Element]:
    elements = () if root is None else root.iterchildren(f"{{*}}{tag}")
    return {attribute(element, key): element for element in elements}
