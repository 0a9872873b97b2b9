"""OpenDocument text. Read directly, since converters let comments and hidden text through."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from engine.document import Block, Document, Kind
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.finishing import back_matter, finished, set_aside
from engine.readers.numbering import Counter, whole_number
from engine.readers.odt.styles import Styles
from engine.readers.package import Element, Package, attribute, local
from engine.readers.paragraphs import paragraph_blocks, raised
from engine.readers.source import Source
from engine.readers.styles import PLAIN, Style
from engine.readers.tables import table_blocks

_UNSEEN = frozenset(
    {"annotation", "tracked-changes", "ruby-text", "note-citation", "number", "script", "forms"}
    | {"object", "image", "binary-data"}
)
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_INDEX_KINDS = {"bibliography": Kind.REFERENCE} | dict.fromkeys(
    ("table-of-content", "alphabetical-index", "illustration-index", "table-index"), Kind.FURNITURE
)
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"


class _Place(NamedTuple):
    """Where in which list some paragraphs stand."""

    style: str = ""
    depth: int = -1
    counter: Counter | None = None


def read(source: Source, progress: Progress) -> Document:
    package = Package(source, progress)
    manifest = "META-INF/manifest.xml"
    if manifest in package and b"encryption-data" in package.markup(manifest):
        raise refusals.locked(source.name)
    content = package.tree("content.xml")
    shared = [package.tree("styles.xml")] if "styles.xml" in package else []
    story = _Story(
        Styles([*shared, content]), progress, sum(1 for _ in content.iter("{*}p", "{*}h"))
    )
    blocks = [block for text in content.iterfind("{*}body/{*}text") for block in story.blocks(text)]
    pages = (page for root in shared for page in root.iter("{*}master-page"))
    margins = [block for page in pages for block in story.blocks(page)]
    return finished(blocks + back_matter(story.notes, margins), progress)


class _Story:
    def __init__(self, styles: Styles, progress: Progress, paragraphs: int) -> None:
        self._styles = styles
        self._progress = progress
        self._done, self._total = 0, paragraphs
        self._counters: defaultdict[str, Counter] = defaultdict(Counter)
        self.notes: list[Block] = []

    def blocks(
        self, container: Element, place: _Place | None = None, label: str = ""
    ) -> list[Block]:
        found: list[Block] = []
        for child in container:
            name = local(child.tag)
            if name in ("p", "h"):
                found += self._paragraph(child, label)
                label = ""
            elif name == "list":
                found += self._list(child, place or _Place())
            elif name == "table":
                found += table_blocks([list(map(self.blocks, row)) for row in _rows(child)])
            elif name in _INDEX_KINDS:
                found += set_aside(self.blocks(child), _INDEX_KINDS[name])
            elif name not in _UNSEEN and not _is_hidden(child):
                found += self.blocks(child)
        return found

    def _paragraph(self, paragraph: Element, label: str) -> list[Block]:
        self._done += 1
        self._progress.step(min(self._done, self._total), self._total)
        style = self._styles.applied(PLAIN, attribute(paragraph, "style-name"))
        drawings: list[Element] = []
        pieces = list(self._pieces(paragraph, style, drawings))
        kind, level = style.kind, style.level
        if local(paragraph.tag) == "h" and kind is not Kind.TITLE:
            kind, level = Kind.HEADING, whole_number(attribute(paragraph, "outline-level"), 1)
            if (
                not label
                and attribute(paragraph, "is-list-header") != "true"
                and style.list_id != ""
            ):
                label = self._outline_number(level - 1)
        if any(map(_is_hidden, paragraph.iterchildren("{*}hidden-paragraph"))):
            return []
        raw = Block("".join(text for text, _ in pieces), kind, level)
        bold = all(one.bold or not text.strip() for text, one in pieces)
        boxed = [block for drawing in drawings for block in self.blocks(drawing)]
        return paragraph_blocks(raw, label, bold=bold) + boxed

    def _outline_number(self, depth: int) -> str:
        levels = self._styles.outline
        return self._counters["outline"].label(levels, depth) if depth in levels else ""

    def _pieces(
        self, parent: Element, style: Style, drawings: list[Element]
    ) -> Iterator[tuple[str, Style]]:
        yield _shown(parent.text, style), style
        for child in parent:
            name = local(child.tag)
            if name in _CHARACTERS:
                yield "" if style.hidden else _CHARACTERS[name], style
            elif name == "note" and not style.hidden:
                self.notes += self.blocks(child)
            elif str(child.tag).startswith(_DRAWING) and not style.hidden:
                drawings.append(child)
            elif name and name not in _UNSEEN and not _is_hidden(child):
                inner = self._styles.applied(style, attribute(child, "style-name"))
                yield from self._pieces(child, inner, drawings)
            yield _shown(child.tail, style), style

    def _list(self, items: Element, outer: _Place) -> list[Block]:
        style = attribute(items, "style-name") or outer.style
        counter = outer.counter or self._counter(items, style)
        place = _Place(style, outer.depth + 1, counter)
        found = []
        for item in items:
            label = ""
            if local(item.tag) == "list-item" and len(item) and local(item[0].tag) != "list":
                number = whole_number(attribute(item, "start-value"), 0) or None
                label = counter.label(self._styles.lists.get(style, {}), place.depth, number)
            found += self.blocks(item, place, label)
        return found

    def _counter(self, items: Element, style: str) -> Counter:
        """A list may count on from one that it names, or from the last in its style."""
        if earlier := attribute(items, "continue-list"):
            counter = self._counters[f"#{earlier}"]
        elif attribute(items, "continue-numbering") == "true":
            counter = self._counters[f".{style}"]
        else:
            counter = Counter()
        self._counters[f"#{attribute(items, 'id')}"] = self._counters[f".{style}"] = counter
        return counter


def _shown(text: str | None, style: Style) -> str:
    text = "" if style.hidden or not text else text.replace("\n", " ")
    return raised(text) if style.raised else text


def _is_hidden(element: Element) -> bool:
    by_condition = attribute(element, "is-hidden") == "true"
    return by_condition or attribute(element, "display") in ("none", "false")


def _rows(table: Element) -> Iterator[Element]:
    for child in table:
        if local(child.tag) == "table-row":
            yield child
        elif "row" in local(child.tag):
            yield from _rows(child)
