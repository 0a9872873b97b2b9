"""The parts of a Word file that hold text, in the one order that reader and highlighter share."""

import re

from engine.progress import Progress
from engine.readers.docx.styles import Styles
from engine.readers.package import Element, Package, children
from engine.readers.source import Source

_LOOK = (
    rb"(?:rFonts|rtl|ind|spacing|color|sz|szCs|lang|jc|shd|i|iCs|u|bCs|noProof|keepNext|keepLines"
    rb"|widowControl|bookmarkStart|bookmarkEnd|proofErr|rPr|bidi|kern|highlight|autoSpaceD[EN]"
    rb"|adjustRightInd|contextualSpacing|pageBreakBefore|lastRenderedPageBreak|textAlignment"
    rb"|suppressAutoHyphens|snapToGrid|smallCaps|strike|webHidden)(?: [^>]*+(?<=/)|/)>"
    rb"|tabs>(?>(?:<w:tab [^>]*+>)*)</w:tabs>|pBdr>(?>(?:<w:[^>]*+(?<=/)>){0,9})</w:pBdr>"
)
_RUN_LOOK = rb"rPr>(?>(?:<w:(?:%b))*)</w:rPr>|%b" % (_LOOK, _LOOK)
_APPEARANCE = re.compile(rb"<w:(?:pPr>(?>(?:<w:(?:%b))*)</w:pPr>|%b)" % (_RUN_LOOK, _RUN_LOOK))
_PARAGRAPH_IDS = re.compile(rb"<w:p w[^>]*+(?<!/)>")
_TAB_BEFORE_TEXT = re.compile(rb'<w:tab/><w:t(?: xml:space="preserve")?>')
_RUN_IDS = re.compile(rb"<w:r w[^>]*+(?<!/)>")


class WordFile:
    """Opened `to_copy`, it keeps the markup that only says how the text looks."""

    def __init__(self, source: Source, progress: Progress, *, to_copy: bool = False) -> None:
        self.package = Package(source, progress)
        main = self.package.main_part()
        self.links = self.package.related(main)
        related = list(dict.fromkeys(self.links.values()))
        lighten = bytes if to_copy else _without_appearance

        def parts(*kinds: str) -> dict[str, Element]:
            return {
                part: self.package.tree(part, lighten) for kind, part in related if kind in kinds
            }

        root = self.package.tree(main, lighten)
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
    if b'ascii="Symbol"' not in markup:  # the one font that changes what letters mean
        markup = _APPEARANCE.sub(b"", markup)
    if b"xmlns" not in markup:  # A paragraph or run may declare a prefix among its ids.
        markup = _RUN_IDS.sub(b"<w:r>", _PARAGRAPH_IDS.sub(b"<w:p>", markup))
    markup = _TAB_BEFORE_TEXT.sub(b"<w:t>\t", markup).replace(b"</w:t><w:t>", b"")
    return markup.replace(b"<w:r></w:r>", b"")
