"""PowerPoint presentations: each shown slide's title, its text, and the speaker's notes."""

from collections.abc import Iterator

from engine.document import Block, Document, Kind
from engine.progress import Progress
from engine.readers.finishing import finished
from engine.readers.numbering import BULLET, Counter, Level, whole_number
from engine.readers.package import Element, Package, attribute, children, local
from engine.readers.paragraphs import paragraph_blocks, raised
from engine.readers.source import Source
from engine.readers.tables import table_blocks

_PLACEHOLDER_KINDS = {"title": Kind.HEADING, "ctrTitle": Kind.HEADING} | dict.fromkeys(
    ("ftr", "hdr", "dt", "sldNum"), Kind.FURNITURE
)
_NUMBER_STYLES = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_NUMBER_PATTERNS = {"ParenBoth": "({})", "ParenR": "{})"}


def read(source: Source, progress: Progress) -> Document:
    package = Package(source, progress)
    main = package.main_part()
    related = package.related(main)
    entries = package.tree(main).iterfind("{*}sldIdLst/{*}sldId")
    links = (link for entry in entries for link in entry.values() if link in related)
    slides = dict.fromkeys(related[link][1] for link in links)
    blocks = [block for part in progress.over(slides) for block in _slide(package, part)]
    return finished(blocks, progress)


def _slide(package: Package, part: str) -> list[Block]:
    slide = package.tree(part)
    if slide.get("show") in ("0", "false"):
        return []
    blocks = sorted(_shapes(slide, bulleted=True), key=lambda block: block.kind is not Kind.HEADING)
    related = sorted(package.related(part).values())
    for kind, target in related:
        if kind in ("diagramData", "notesSlide"):
            extra = _shapes(package.tree(target), bulleted=False)
            blocks += (block for block in extra if block.kind is not Kind.FURNITURE)
    return blocks


def _shapes(parent: Element, *, bulleted: bool) -> Iterator[Block]:
    """On a slide, a content placeholder is `bulleted` unless its paragraphs say otherwise."""
    for child in parent:
        name = local(child.tag)
        if name == "tbl":
            rows = (row.iterfind("{*}tc/{*}txBody") for row in child.iterchildren("{*}tr"))
            yield from table_blocks([[_text(cell, Kind.BODY, "") for cell in row] for row in rows])
        elif name in ("txBody", "t"):
            placeholder = parent.find("{*}nvSpPr/{*}nvPr/{*}ph")
            role = "" if placeholder is None else placeholder.get("type", "body")
            bullet = BULLET if bulleted and role in ("body", "obj") else ""
            yield from _text(child, _PLACEHOLDER_KINDS.get(role, Kind.BODY), bullet)
        elif name != "Fallback" and not _is_hidden(child):
            yield from _shapes(child, bulleted=bulleted)


def _is_hidden(shape: Element) -> bool:
    return attribute(shape.find("*/{*}cNvPr"), "hidden") in ("1", "true")


def _text(body: Element, kind: Kind, bullet: str) -> list[Block]:
    blocks = []
    counter = Counter()
    for paragraph in body.iterchildren("{*}p"):
        text = "".join(map(_run_text, paragraph))
        if text.strip():
            label = _label(paragraph.find("{*}pPr"), bullet, counter)
            blocks += paragraph_blocks(Block(text, kind, int(kind is Kind.HEADING)), label)
    return blocks


def _run_text(run: Element) -> str:
    if local(run.tag) == "br":
        return "\n"
    parts = children(run)
    text = parts["t"].text or "" if "t" in parts else ""
    return raised(text) if whole_number(attribute(parts.get("rPr"), "baseline"), 0) else text


def _label(properties: Element | None, bullet: str, counter: Counter) -> str:
    settings = children(properties)
    if "buAutoNum" not in settings:
        return "" if "buNone" in settings else BULLET if "buChar" in settings else bullet
    depth = min(whole_number(attribute(properties, "lvl"), 0), 8)
    scheme = attribute(settings["buAutoNum"], "type")
    pattern = next((one for end, one in _NUMBER_PATTERNS.items() if scheme.endswith(end)), "{}.")
    start = whole_number(attribute(settings["buAutoNum"], "startAt"), 1)
    level = Level(pattern.format(f"%{depth + 1}"), _NUMBER_STYLES.get(scheme[:7], "1"), start)
    return counter.label({depth: level}, depth)
