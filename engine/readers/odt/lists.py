"""The running numbers of an OpenDocument text's lists and headings."""

from collections import defaultdict
from typing import NamedTuple

from engine.readers.numbering import Counter, whole_number
from engine.readers.odt.styles import Styles
from engine.readers.package import Element, attribute, local
from engine.readers.styles import PLAIN


class Place(NamedTuple):
    """Where in which list some paragraphs stand."""

    style: str
    depth: int
    counter: Counter


class Lists:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._headings = Counter()
        self._by_id: defaultdict[str, Counter] = defaultdict(Counter)
        self._by_style: defaultdict[str, Counter] = defaultdict(Counter)

    def place_of(self, items: Element, outer: Place | None) -> Place:
        """A list without a style has that of the list around it, or else of its paragraphs."""
        style = attribute(items, "style-name")
        if outer:
            return Place(style or outer.style, outer.depth + 1, outer.counter)
        if not style:
            first = attribute(next(items.iter("{*}p", "{*}h"), None), "style-name")
            style = self._styles.applied(PLAIN, first).list_id or ""
        return Place(style, 0, self._counter(items, style))

    def item_label(self, item: Element, place: Place) -> str:
        if local(item.tag) != "list-item" or not len(item) or local(item[0].tag) == "list":
            return ""
        levels = self._styles.lists.get(place.style, {})
        return place.counter.label(levels, place.depth, _own_number(item))

    def heading_label(self, heading: Element, depth: int) -> str:
        levels = self._styles.outline
        if depth not in levels or attribute(heading, "is-list-header") == "true":
            return ""
        number = _own_number(heading)
        if number is None and attribute(heading, "restart-numbering") == "true":
            number = levels[depth].start
        return self._headings.label(levels, depth, number)

    def _counter(self, items: Element, style: str) -> Counter:
        """A list may count on from one that it names, or from the last in its style."""
        if earlier := attribute(items, "continue-list"):
            counter = self._by_id[earlier]
        elif attribute(items, "continue-numbering") == "true":
            counter = self._by_style[style]
        else:
            counter = Counter()
        self._by_id[attribute(items, "id")] = self._by_style[style] = counter
        return counter


def _own_number(item: Element) -> int | None:
    number = whole_number(attribute(item, "start-value"), -1)
    return None if number < 0 else number
