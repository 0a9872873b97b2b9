"""The text that Word shows for a paragraph once all changes are accepted, piece by piece."""

from collections.abc import Collection

from engine.readers.docx.styles import PLAIN, Style, Styles
from engine.readers.package import Element, attribute, children, local
from engine.readers.paragraphs import raised

# A Fallback repeats its Choice for older programs, and `rt` is the reading aid above a word.
UNSEEN = frozenset({"del", "moveFrom", "Fallback", "rt", "pPr", "sdtPr", "tcPr", "sectPr"})

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_FORMULA_SIGNS = {"den": "/", "sup": "^", "sub": "_"}
_NOTES = {"footnoteReference": "footnote", "endnoteReference": "endnote"}
_SYMBOL_FONT = dict(
    zip(
        "abcdefghiklmnpqrstuwxyzDFGLPQSW£³±´¸®°¹»¥·-",
        "αβχδεφγηικλμνπθρστυωξψζΔΦΓΛΠΘΣΩ≤≥±×÷→°≠≈∞•−",
        strict=True,
    )
)


class ParagraphText:
    """`pieces` are the children of runs, each with its text; `boxes` are anchored text boxes."""

    def __init__(self, paragraph: Element, styles: Styles) -> None:
        self.style = PLAIN
        self.pieces: list[tuple[Element | None, str]] = []
        self.boxes: list[Element] = []
        self.notes: list[tuple[str, str]] = []
        self.bold = True
        self._styles = styles
        self._fields = 0
        self._instruction = 0  # the depth of the field whose instruction is being passed over
        self._end: Collection[str] = ()
        self._gather(paragraph)
        self.text = "".join([text for _, text in self.pieces])

    @property
    def end_is_unseen(self) -> bool:
        end = self._end
        return "del" in end or "moveFrom" in end or ("vanish" in end and not self.text)

    def _gather(self, parent: Element) -> None:
        for child in parent:
            name = local(child.tag)
            if name == "r":
                self._run(child)
            elif name == "pPr":
                properties = children(child)
                self.style = self._styles.of_paragraph(properties)
                self._end = children(properties.get("rPr"))
            elif name not in UNSEEN and len(child):
                if name in _FORMULA_SIGNS:
                    self.pieces.append((None, _FORMULA_SIGNS[name]))
                self._gather(child)

    def _run(self, run: Element) -> None:
        style = self.style
        for child in run:
            name = local(child.tag)
            if name == "rPr":
                style = self._styles.of_run(style, child)
            elif name == "fldChar":
                self._field(attribute(child, "fldCharType"))
            elif not style.hidden and not self._instruction:
                self._content(child, name, style)

    def _content(self, element: Element, name: str, style: Style) -> None:
        if name == "t":
            text = (element.text or "").replace("\n", " ")
            self.pieces.append((element, raised(text) if style.raised else text))
            self.bold = self.bold and (style.bold or not text.strip())
        elif name in _CHARACTERS:
            self.pieces.append((element, _CHARACTERS[name]))
        elif name == "sym" and attribute(element, "font") == "Symbol":
            character = chr(int(attribute(element, "char", "0"), 16) & 0xFF)
            self.pieces.append((element, _SYMBOL_FONT.get(character, " ")))
        elif name in _NOTES:
            self.notes.append((_NOTES[name], attribute(element, "id")))
        elif name == "ruby":
            self._gather(element)
        else:
            self._find_boxes(element)

    def _field(self, mark: str) -> None:
        """A field's instruction runs from its beginning to its separator, and is not shown."""
        if mark == "begin":
            self._fields += 1
            self._instruction = self._instruction or self._fields
        else:
            if self._instruction == self._fields:
                self._instruction = 0
            self._fields = max(0, self._fields - (mark == "end"))

    def _find_boxes(self, drawing: Element) -> None:
        for child in drawing:
            name = local(child.tag)
            if name == "txbxContent":
                self.boxes.append(child)
            elif name not in UNSEEN:
                self._find_boxes(child)
