"""The bullets and numbers that a browser puts before the items of a list."""

from dataclasses import dataclass

from engine.readers.numbering import BULLET, spell, whole_number
from engine.readers.package import Element

_CSS_STYLES = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"}
_CSS_STYLES |= {"lower-roman": "i", "upper-roman": "I"}


@dataclass
class List:
    """`style` is empty for bullets; `outer` is the number of the clause that the list divides."""

    style: str = ""
    number: int = 0
    step: int = 1
    outer: str = ""

    def label(self, item: Element) -> str:
        self.number = whole_number(item.get("value"), self.number + self.step)
        if not self.style:
            return BULLET
        return self.clause() if self.outer else f"{spell(self.number, self.style)}."

    def clause(self) -> str:
        return f"{self.outer}.{self.number}".lstrip(".") if self.style == "1" else ""


def list_of(element: Element, outer: List | None) -> List:
    if element.tag != "ol":
        return List()
    css = element.get("style", "")
    style = next(
        (one for name, one in _CSS_STYLES.items() if name in css), element.get("type", "1")
    )
    first, step = (len(element.findall("li")), -1) if "reversed" in element.attrib else (1, 1)
    clause = outer.clause() if outer and style == "1" else ""
    return List(style, whole_number(element.get("start"), first) - step, step, clause)
