"""A copy of the reader's own Word file, with Word's highlighting on the chosen sentences."""

import shutil
from collections import defaultdict
from collections.abc import Sequence
from copy import copy, deepcopy
from io import BytesIO
from itertools import groupby, pairwise
from zipfile import ZipFile

from lxml import etree

from engine.document import Document, Origin, Span
from engine.progress import Progress
from engine.readers.docx.parts import WordFile
from engine.readers.docx.runs import ParagraphText
from engine.readers.package import Element, local
from engine.readers.refusals import refusing_damage
from engine.readers.source import Source

_COLOUR = "yellow"
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
# Word insists on the schema's order of run properties, and these come before the highlight.
_BEFORE_HIGHLIGHT = frozenset(
    "ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline "  # noqa: SIM905
    "shadow emboss imprint noProof snapToGrid vanish webHidden color spacing w kern position "
    "sz szCs".split()
)


def highlight(
    original: bytes,
    document: Document,
    sentences: Sequence[tuple[Span, ...]],
    progress: Progress,
    password: str | None = None,
) -> tuple[bytes, int]:
    """The copy, and the number of sentences with no place in it because they were typed since."""
    wanted: defaultdict[int, list[Span]] = defaultdict(list)
    unplaced = 0
    for spans in sentences:
        stretches = [stretch for span in spans for stretch in _stretches(document, span)]
        unplaced += not stretches
        for start, end, paragraph, offset, _ in stretches:
            wanted[paragraph].append((offset, offset + end - start))
    with refusing_damage(document.source):
        file = WordFile(Source(document.source, original, password), progress, to_copy=True)
        for number in progress.over(wanted):
            _mark(ParagraphText(file.paragraphs[number], file.styles), wanted[number], file)
        changed = {file.paragraphs[number].getroottree().getroot() for number in wanted}
        return _repacked(file, changed, progress), unplaced


def _stretches(document: Document, span: Span) -> tuple[Origin, ...]:
    index, start = document.locate(span[0])
    under = document.blocks[index]._replace(origins=tuple(document.origins(span)))
    return under.cut(start, start + span[1] - span[0]).origins


def _mark(paragraph: ParagraphText, spans: list[Span], file: WordFile) -> None:
    lit = _lit_characters(paragraph.text, spans)
    chosen: set[Element] = set()
    start = 0
    for element, text in paragraph.pieces:
        flags = lit[start : start + len(text)]
        start += len(text)
        if element is not None and any(flags):
            chosen.update(_lit_parts(element, flags))
    for run in {element.getparent() for element in chosen}:
        if run is not None:
            _split_run(run, chosen, file.namespace)


def _lit_characters(text: str, spans: list[Span]) -> bytearray:
    """One flag a character. The pen is not lifted over the spaces between two spans."""
    lit = bytearray(len(text))
    previous = None
    for start, end in sorted(spans):
        if previous is not None and not any(map(_is_visible, text[previous:start])):
            start = min(start, previous)
        lit[start:end] = b"\1" * len(text[start:end])
        previous = end
    return lit


def _is_visible(character: str) -> bool:
    return character.isprintable() and character != " "


def _lit_parts(element: Element, flags: bytearray) -> list[Element]:
    """Cut a text element where the highlight starts and stops, and give the parts under it."""
    if all(flags):
        return [element]
    text = element.text or ""
    cuts = [0, *(at for at in range(1, len(flags)) if flags[at] != flags[at - 1]), len(flags)]
    parts = []
    for start, end in pairwise(cuts):
        if start:
            following = element.makeelement(str(element.tag))
            element.addnext(following)
            element = following
        element.text = text[start:end]
        element.set(_XML_SPACE, "preserve")
        if flags[start]:
            parts.append(element)
    return parts


def _split_run(run: Element, chosen: set[Element], namespace: str) -> None:
    """Give each stretch of chosen or unchosen content a run of its own, formatted as before."""
    properties = [child for child in run if local(child.tag) == "rPr"]
    content = [child for child in run if local(child.tag) != "rPr"]
    stretches = [(lit, list(group)) for lit, group in groupby(content, chosen.__contains__)]
    for lit, group in reversed(stretches[1:]):
        following = run.makeelement(str(run.tag), dict(run.items()))
        run.addnext(following)
        following.extend([*map(deepcopy, properties), *group])
        if lit:
            _colour(following, namespace)
    if stretches[0][0]:
        _colour(run, namespace)


def _colour(run: Element, namespace: str) -> None:
    properties = run.find(f"{namespace}rPr")
    if properties is None:
        properties = run.makeelement(f"{namespace}rPr")
        # A formula's run opens with properties of its own.
        run.insert(int(local(run[0].tag) == "rPr"), properties)
    for old in properties.findall(f"{namespace}highlight"):
        properties.remove(old)
    earlier = [str(one.tag).removeprefix(namespace) in _BEFORE_HIGHLIGHT for one in properties]
    mark = etree.SubElement(properties, f"{namespace}highlight", {f"{namespace}val": _COLOUR})
    properties.insert(sum(earlier), mark)


def _repacked(file: WordFile, changed: set[Element], progress: Progress) -> bytes:
    roots = {part.lower(): root for part, root in file.roots.items() if root in changed}
    original, packed = file.package.archive, BytesIO()
    entries = {entry.filename: entry for entry in original.infolist()}
    with ZipFile(packed, "w") as archive:
        for entry in progress.over(entries.values()):
            with archive.open(copy(entry), "w") as target:
                if (root := roots.get(entry.filename.lower())) is not None:
                    tree = root.getroottree()
                    target.write(etree.tostring(tree, encoding="UTF-8", standalone=True))
                else:
                    with original.open(entry) as part:
                        shutil.copyfileobj(part, target)
    return packed.getvalue()
