"""The text that Word shows for a paragraph once all changes are accepted, piece by piece."""

from engine.readers.docx.styles import Styles
from engine.readers.fields import Fields, after_mark
from engine.readers.formulas import signs_around
from engine.readers.letters import from_symbol_font
from engine.readers.package import Element, attribute, children, local
from engine.readers.styles import PLAIN

# A Fallback repeats its Choice for older programs, and `rt` is the reading aid above a word.
UNSEEN = frozenset({"del", "moveFrom", "Fallback", "rt", "pPr", "sdtPr", "tcPr", "sectPr"})

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOTES = {"footnoteReference": "footnote", "endnoteReference": "endnote"}


class ParagraphText:
    """`pieces` are the children of runs, with their text; `boxes` are text boxes and diagrams."""

    def __init__(self, paragraph: Element, styles: Styles) -> None:
        self.style = PLAIN
        self.pieces: list[tuple[Element | None, str]] = []
        self.boxes: list[Element] = []
        self.notes: list[tuple[str, str]] = []
        self.bold = True
        self._styles = styles
        self._fields: Fields = ()
        self._mark: Element | None = None
        self._gather(paragraph)
        self.text = "".join([text for _, text in self.pieces])

    @property
    def runs_on(self) -> bool:
        """Whether its end mark does not show, so that it is the opening of the next paragraph."""
        if self._mark is None:
            return self.style.drop_cap
        end = children(self._mark)
        is_unseen = "del" in end or "moveFrom" in end or ("vanish" in end and not self.text)
        return is_unseen or self.style.drop_cap

    def _gather(self, parent: Element) -> None:
        for child in parent:
            name = local(child.tag)
            if name == "r":
                self._run(child)
            elif name == "pPr":
                self.style, self._mark = self._styles.of_paragraph(child)
            elif name not in UNSEEN and len(child):
                before, after = signs_around(child)
                self.pieces.append((None, before))
                self._gather(child)
                self.pieces.append((None, after))

    def _run(self, run: Element) -> None:
        style = self.style
        for child in run:
            name = local(child.tag)
            if name == "rPr":
                style = self._styles.of_run(style, child)
            elif name == "fldChar":
                self._fields = after_mark(self._fields, attribute(child, "fldCharType"))
            elif style.hidden or True in self._fields:
                continue
            elif name == "t":
                text = (child.text or "").replace("\n", " ")
                self.pieces.append((child, style.shown(text)))
                self.bold = self.bold and (style.bold or not text.strip())
            else:
                self._special(child, name)

    def _special(self, element: Element, name: str) -> None:
        if name in _CHARACTERS:
            self.pieces.append((element, _CHARACTERS[name]))
        elif name == "sym" and attribute(element, "font") == "Symbol":
            self.pieces.append((element, from_symbol_font(_character(element))))
        elif name in _NOTES:
            self.notes.append((_NOTES[name], attribute(element, "id")))
        elif name == "ruby":
            self._gather(element)
        else:
            self._look_inside(element)

    def _look_inside(self, drawing: Element) -> None:
        for child in drawing:
            name = local(child.tag)
            if name in ("txbxContent", "relIds"):
                self.boxes.append(child)
            elif name == "symEx":  # an emoji
                self.pieces.append((None, _character(child)))
            elif name not in UNSEEN:
                self._look_inside(child)


def _character(symbol: Element) -> str:
    return chr(int(attribute(symbol, "char", "20"), 16))
