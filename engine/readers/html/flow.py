"""Lay an HTML tree out as blocks. Web pages, EPUB, Markdown, email and the clipboard share it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from lxml import etree

from engine.document import Block, Kind
from engine.progress import Progress
from engine.readers.html.lists import List, list_of
from engine.readers.html.roles import BLOCK_TAGS, HEADING_LEVELS, is_marker, kind_of
from engine.readers.letters import raised
from engine.readers.numbering import BULLET
from engine.readers.package import Element
from engine.readers.paragraphs import is_closed, paragraph_blocks
from engine.readers.plain import from_text
from engine.readers.tables import table_blocks

_PLAIN_WORD = re.compile(r"(?<!\S)[\"“(]?[^\W\d_]+(?:['’-][^\W\d_]+)?[.,;:!?\"”)]{0,2}(?!\S)")
_LEAST_PROSE_WORDS = 25
_PROSE_SAMPLE = 20_000


class _Setting(NamedTuple):
    """What an element passes on to everything inside it."""

    sink: list[Block]
    kind: Kind = Kind.BODY
    level: int = 0
    bold: bool = False
    linked: bool = False
    raised: bool = False
    keeps_lines: bool = False
    items: List | None = None
    rows: list[list[list[Block]]] | None = None


@dataclass
class _Paragraph:
    texts: list[str] = field(default_factory=list)
    bold: bool = True
    linked: bool = True


def flow(
    root: Element,
    progress: Progress,
    *,
    keep_markers: bool = False,
    share: tuple[int, int] = (0, 1),
) -> list[Block]:
    """Footnote signs and page numbers inside the text are left out, unless `keep_markers`.

    For the progress bar, `share` is this page's index and the number of pages.
    """
    layout = _Layout(progress)
    total = sum(1 for _ in root.iter())
    done = 0
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            layout.close(element)
            continue
        done += 1
        progress.step(share[0] + done / total, share[1])
        skipped = element.tag == "title" or (not keep_markers and is_marker(element))
        layout.open(element, skipped=skipped)
        if skipped:
            walk.skip_subtree()
    return layout.finish()


class _Layout:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._settings = [_Setting([])]
        self._paragraph = _Paragraph()
        self._label = ""

    def open(self, element: Element, *, skipped: bool) -> None:
        setting = self._settings[-1]
        if element.tag in BLOCK_TAGS:
            self._end_paragraph()
            setting = _block_setting(element, setting)
        self._settings.append(_inline_setting(element, setting))
        if element.tag == "li":
            self._label = setting.items.label(element) if setting.items else BULLET
        elif element.tag == "br":
            self._paragraph.texts.append("\n")
        elif element.tag == "q":
            self._add("“")
        if not skipped:
            self._add(element.text)

    def close(self, element: Element) -> None:
        if element.tag in BLOCK_TAGS:
            self._end_paragraph()
        elif element.tag == "q":
            self._add("”")
        setting = self._settings.pop()
        if element.tag == "li":
            self._label = ""
        elif element.tag == "table" and setting.rows:
            setting.sink.extend(table_blocks(setting.rows))
        self._add(element.tail)

    def finish(self) -> list[Block]:
        self._end_paragraph()
        return self._settings[0].sink

    def _add(self, text: str | None) -> None:
        setting, paragraph = self._settings[-1], self._paragraph
        if not text or not (paragraph.texts or setting.keeps_lines or text.strip()):
            return
        if not setting.keeps_lines:
            text = text.replace("\n", " ").replace("\t", " ")
        paragraph.texts.append(raised(text) if setting.raised else text)
        if (paragraph.bold or paragraph.linked) and not text.isspace():
            paragraph.bold &= setting.bold
            paragraph.linked &= setting.linked or not any(map(str.isalpha, text))

    def _end_paragraph(self) -> None:
        setting, paragraph = self._settings[-1], self._paragraph
        if not paragraph.texts:
            return
        self._paragraph = _Paragraph()
        text = "".join(paragraph.texts)
        if not text or text.isspace():
            return
        kind = setting.kind
        if kind is Kind.CODE and _is_prose(text):
            setting.sink.extend(from_text(text, self._progress).blocks)
            return
        if kind is Kind.BODY and paragraph.linked and _is_entry(text):
            kind = Kind.FURNITURE
        raw = Block(text, kind, setting.level)
        setting.sink.extend(paragraph_blocks(raw, self._label, bold=paragraph.bold))
        self._label = ""


def _block_setting(element: Element, outer: _Setting) -> _Setting:
    setting = outer
    if kind := kind_of(element):
        setting = setting._replace(kind=kind, level=0)
    if element.tag in HEADING_LEVELS and setting.kind not in (Kind.FURNITURE, Kind.TITLE):
        return setting._replace(kind=Kind.HEADING, level=HEADING_LEVELS[str(element.tag)])
    if element.tag in ("ol", "ul"):
        return setting._replace(items=list_of(element, outer.items))
    if element.tag == "table":
        return setting._replace(rows=[])
    if element.tag in ("tr", "td", "th") and setting.rows is not None:
        if element.tag == "tr" or not setting.rows:
            setting.rows.append([])
        if element.tag != "tr":
            setting.rows[-1].append([])
            return setting._replace(sink=setting.rows[-1][-1])
    return setting


def _inline_setting(element: Element, setting: _Setting) -> _Setting:
    style = element.get("style", "").replace(" ", "")
    if element.tag in ("b", "strong") or "font-weight:" in style:
        setting = setting._replace(bold=not re.search("font-weight:(?:normal|[1-5]00)", style))
    if element.tag in ("pre", "xmp") or "white-space:pre" in style:
        setting = setting._replace(keeps_lines=True)
    if element.tag == "sup" or "vertical-align:super" in style:
        return setting._replace(raised=True)
    if element.tag == "a" and "href" in element.attrib:
        return setting._replace(linked=True)
    return setting


def _is_entry(linked_text: str) -> bool:
    """A line that is all link is an entry in a menu or a table of contents."""
    text = linked_text.strip()
    return any(map(str.isalpha, text)) and not (is_closed(text) and text.count(" ") > 12)


def _is_prose(preformatted: str) -> bool:
    """Mail archives and old pages set whole hard-wrapped texts as if they were code."""
    sample = preformatted[:_PROSE_SAMPLE]
    words = len(sample.split())
    sentences = len(re.findall(r"\w[.!?](?:\s|\Z)", sample))
    plain = len(_PLAIN_WORD.findall(sample))
    return words >= _LEAST_PROSE_WORDS and plain > 0.9 * words and sentences * 50 > words
