"""OpenDocument text. Read directly, since converters let comments and hidden text through."""

from collections.abc import Iterator

from engine.document import Block, Document, Kind
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.finishing import back_matter, finished, set_aside
from engine.readers.formulas import spelled
from engine.readers.numbering import whole_number
from engine.readers.odt.lists import Lists, Place
from engine.readers.odt.styles import Styles
from engine.readers.package import Element, Package, attribute, local, resolve
from engine.readers.paragraphs import paragraph_blocks
from engine.readers.source import Source
from engine.readers.styles import PLAIN, Style
from engine.readers.tables import table_blocks

_UNSEEN = frozenset(
    {"annotation", "tracked-changes", "ruby-text", "note-citation", "number", "script", "forms"}
    | {"object", "image", "binary-data"}
)
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_INDEX_KINDS = {"bibliography": Kind.REFERENCE} | dict.fromkeys(
    ("table-of-content", "alphabetical-index", "illustration-index", "table-index", "user-index"),
    Kind.FURNITURE,
)
_MOST_SPACES = 200
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"


def read(source: Source, progress: Progress) -> Document:
    package = Package(source, progress)
    manifest = "META-INF/manifest.xml"
    if manifest in package and b"encryption-data" in package.markup(manifest):
        raise refusals.locked(source.name)
    content = package.tree("content.xml")
    shared = [package.tree("styles.xml")] if "styles.xml" in package else []
    story = _Story(
        package, Styles([*shared, content]), progress, sum(1 for _ in content.iter("{*}p", "{*}h"))
    )
    blocks = [block for text in content.iterfind("{*}body/{*}text") for block in story.blocks(text)]
    pages = (page for root in shared for page in root.iter("{*}master-page"))
    margins = [block for page in pages for block in story.blocks(page)]
    return finished(blocks + back_matter(story.notes, margins), progress)


class _Story:
    def __init__(
        self, package: Package, styles: Styles, progress: Progress, paragraphs: int
    ) -> None:
        self._styles = styles
        self._progress = progress
        self._done, self._total = 0, paragraphs
        self._lists = Lists(styles)
        self._package = package
        self.notes: list[Block] = []

    def blocks(
        self, container: Element, place: Place | None = None, label: str = ""
    ) -> list[Block]:
        found: list[Block] = []
        for child in container:
            name = local(child.tag)
            if name in ("p", "h"):
                found += self._paragraph(child, label)
                label = ""
            elif name == "list":
                found += self._list(child, place)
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
        if any(map(_is_hidden, paragraph.iterchildren("{*}hidden-paragraph"))):
            return []
        style = self._styles.applied(PLAIN, attribute(paragraph, "style-name"))
        drawings: list[Element] = []
        pieces = list(self._pieces(paragraph, style, drawings))
        kind, level = style.kind, style.level
        if local(paragraph.tag) == "h" and kind is not Kind.TITLE:
            kind, level = Kind.HEADING, whole_number(attribute(paragraph, "outline-level"), 1)
            if not label and style.list_id != "":
                label = self._lists.heading_label(paragraph, level - 1)
        raw = Block("".join(text for text, _ in pieces), kind, level)
        bold = all(one.bold or not text.strip() for text, one in pieces)
        boxed = [block for drawing in drawings for block in self.blocks(drawing)]
        return paragraph_blocks(raw, label, bold=bold) + boxed

    def _pieces(
        self, parent: Element, style: Style, drawings: list[Element]
    ) -> Iterator[tuple[str, Style]]:
        yield _shown(parent.text, style), style
        for child in parent:
            name = local(child.tag)
            if name in _CHARACTERS:
                times = min(whole_number(attribute(child, "c"), 1), _MOST_SPACES)
                yield "" if style.hidden else _CHARACTERS[name] * times, style
            elif name == "note" and not style.hidden:
                self.notes += self.blocks(child)
            elif str(child.tag).startswith(_DRAWING) and not style.hidden:
                drawings.append(child)
                yield self._formula(child), style
            elif name and name not in _UNSEEN and not _is_hidden(child):
                inner = self._styles.applied(style, attribute(child, "style-name"))
                yield from self._pieces(child, inner, drawings)
            yield _shown(child.tail, style), style

    def _list(self, items: Element, outer: Place | None) -> list[Block]:
        place = self._lists.place_of(items, outer)
        return [
            block
            for item in items
            for block in self.blocks(item, place, self._lists.item_label(item, place))
        ]

    def _formula(self, frame: Element) -> str:
        """A formula is a document of its own, in a folder of the package."""
        folder = attribute(frame.find("{*}object"), "href")
        part = resolve("", f"{folder}/content.xml")
        if not folder or part not in self._package:
            return ""
        root = self._package.tree(part)
        return " ".join(spelled(root).split()) if local(root.tag) == "math" else ""


def _shown(text: str | None, style: Style) -> str:
    text = "" if style.hidden or not text else text.replace("\n", " ").replace("\t", " ")
    return style.shown(text)


def _is_hidden(element: Element) -> bool:
    by_condition = attribute(element, "is-hidden") == "true"
    return by_condition or attribute(element, "display") in ("none", "false")


def _rows(table: Element) -> Iterator[Element]:
    for child in table:
        if local(child.tag) == "table-row":
            yield child
        elif "row" in local(child.tag):
            yield from _rows(child)
