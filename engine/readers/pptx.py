"""PowerPoint presentations: each shown slide's title, its text, and the speaker's notes."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from engine.document import Block, Document, Kind
from engine.progress import Progress
from engine.readers.drawing import Bullets, bullets_in, diagram_blocks, text_blocks
from engine.readers.finishing import finished
from engine.readers.numbering import DEPTHS, Level
from engine.readers.package import Element, Package, children, local
from engine.readers.source import Source
from engine.readers.tables import table_blocks

Layout = dict[str, Bullets]  # by a placeholder's index; "" stands for any other

_PLACEHOLDER_KINDS = {"title": Kind.HEADING, "ctrTitle": Kind.HEADING} | dict.fromkeys(
    ("ftr", "hdr", "dt", "sldNum"), Kind.FURNITURE
)
_SHAPES = frozenset({"sp", "graphicFrame", "cSld", "spTree", "grpSp", "AlternateContent", "Choice"})
_ALL_BULLETED: Bullets = dict.fromkeys(range(DEPTHS), Level())


def read(source: Source, progress: Progress) -> Document:
    package = Package(source, progress)
    main = package.main_part()
    related = package.related(main)
    entries = package.tree(main).iterfind("{*}sldIdLst/{*}sldId")
    links = (link for entry in entries for link in entry.values() if link in related)
    slides = dict.fromkeys(related[link][1] for link in links)
    layouts = cache(partial(_layout, package))
    blocks = [block for part in progress.over(slides) for block in _slide(package, part, layouts)]
    return finished(blocks, progress)


def _slide(package: Package, part: str, layouts: Callable[[str | None], Layout]) -> list[Block]:
    slide = package.tree(part)
    if slide.get("show") in ("0", "false"):
        return []
    related = sorted(package.related(part).values())
    layout = layouts(dict(related).get("slideLayout"))
    blocks = sorted(_shapes(slide, layout), key=lambda block: block.kind is not Kind.HEADING)
    for kind, target in related:
        if kind == "diagramData":
            blocks += diagram_blocks(package.tree(target))
        elif kind == "notesSlide":
            notes = _shapes(package.tree(target), {"": {}})
            blocks += (block for block in notes if block.kind is not Kind.FURNITURE)
    return blocks


def _layout(package: Package, part: str | None) -> Layout:
    """A placeholder takes its bullets from the slide's layout, and that from its master."""
    if part is None:
        return {"": _ALL_BULLETED}
    layout = {"": _ALL_BULLETED}
    if master := dict(package.related(part).values()).get("slideMaster"):
        layout[""] = bullets_in(package.tree(master).find("{*}txStyles/{*}bodyStyle"))
    for shape in package.tree(part).iter("{*}sp"):
        if (placeholder := shape.find("{*}nvSpPr/{*}nvPr/{*}ph")) is not None:
            own = bullets_in(shape.find("{*}txBody/{*}lstStyle"))
            layout[placeholder.get("idx", "0")] = {**layout[""], **own}
    return layout


def _shapes(parent: Element, layout: Layout) -> Iterator[Block]:
    for shape in parent:
        name = local(shape.tag)
        if name not in _SHAPES:
            continue
        about = children(shape[0]) if len(shape) else {}
        if "cNvPr" in about and about["cNvPr"].get("hidden") in ("1", "true"):
            continue
        if name == "sp":
            yield from _text(shape, children(about.get("nvPr")).get("ph"), layout)
        elif name == "graphicFrame":
            rows = (row.iterfind("{*}tc/{*}txBody") for row in shape.iter("{*}tr"))
            yield from table_blocks([[text_blocks(c, Kind.BODY, {}) for c in row] for row in rows])
        else:
            yield from _shapes(shape, layout)


def _text(shape: Element, placeholder: Element | None, layout: Layout) -> list[Block]:
    if (body := children(shape).get("txBody")) is None:
        return []
    if placeholder is None:
        return text_blocks(body, Kind.BODY, {})
    role = placeholder.get("type", "obj")
    bullets = layout.get(placeholder.get("idx", ""), layout[""]) if role in ("body", "obj") else {}
    return text_blocks(body, _PLACEHOLDER_KINDS.get(role, Kind.BODY), bullets)
