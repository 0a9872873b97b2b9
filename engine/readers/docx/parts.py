"""The parts of a Word file that hold text, in the one order that reader and highlighter share."""

import re

from engine.progress import Progress
from engine.readers.docx.styles import Styles
from engine.readers.package import Element, Package, children
from engine.readers.source import Source

_APPEARANCE = re.compile(
    rb"<w:(?:(?:rFonts|rtl|ind|spacing|color|sz|szCs|lang|jc|shd|i|iCs|u|bCs|noProof|keepNext"
    rb"|keepLines|widowControl|bookmarkStart|bookmarkEnd|proofErr|rPr)(?: [^<>/]*+)?/>"
    rb"|tabs>(?>(?:<w:tab [^<>/]*+/>)*)</w:tabs>|pBdr>(?>(?:<w:[^<>/]*+/>)*)</w:pBdr>)"
)
_EMPTIED = (b"<w:rPr></w:rPr>", b"<w:pPr></w:pPr>", b"<w:r></w:r>")
_REVISION_IDS = rb'(?>(?: w(?:14)?:\w++="\w*+")+)'
_PARAGRAPH_IDS = re.compile(b"<w:p" + _REVISION_IDS)
_RUN_IDS = re.compile(b"<w:r" + _REVISION_IDS)


class WordFile:
    """Opened `to_copy`, it keeps the markup that only says how the text looks."""

    def __init__(self, source: Source, progress: Progress, *, to_copy: bool = False) -> None:
        self.package = Package(source, progress)
        main = self.package.main_part()
        self.links = self.package.related(main)
        related = list(dict.fromkeys(self.links.values()))

        def parts(*kinds: str) -> dict[str, Element]:
            return {part: self.package.tree(part) for kind, part in related if kind in kinds}

        root = self.package.tree(main, bytes if to_copy else _without_appearance)
        notes, margins = parts("footnotes") | parts("endnotes"), parts("header", "footer")
        self.namespace = str(root.tag).removesuffix("document")
        self.roots = {main: root} | notes | margins
        self.body = children(root)["body"]
        self.notes = [note for part in notes.values() for note in part]
        self.margins = list(margins.values())
        self.styles = Styles(next(iter(parts("styles").values()), None))
        self.numbering = next(iter(parts("numbering").values()), None)
        self.paragraphs = [
            paragraph
            for part in self.roots.values()
            for paragraph in part.iter(f"{self.namespace}p")
        ]


def _without_appearance(markup: bytes) -> bytes:
    """Two thirds of a Word file's markup, which costs less to drop than to parse and pass over."""
    markup = _RUN_IDS.sub(b"<w:r", _PARAGRAPH_IDS.sub(b"<w:p", _APPEARANCE.sub(b"", markup)))
    for element in _EMPTIED:
        markup = markup.replace(element, b"")
    return markup
