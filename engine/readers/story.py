"""Blocks from a stream of text whose marks end paragraphs, cells and rows, as in RTF and DOC."""

from engine.document import Block
from engine.limits import WordCount
from engine.readers.paragraphs import paragraph_blocks
from engine.readers.styles import Style
from engine.readers.tables import table_blocks

_DEEPEST_TABLE = 32


class Story:
    """One flow of text: the body, a note, a running head or a text box."""

    def __init__(self, count: WordCount) -> None:
        self._count = count
        self._blocks: list[Block] = []
        self._tables: list[list[list[list[Block]]]] = []  # each ends with its open row and cell
        self._texts: list[str] = []
        self._bold = True
        self._boxed: list[Block] = []

    def add(self, text: str, style: Style) -> None:
        if text and not (style.hidden or style.deleted):
            self._texts.append(style.shown(text))
            self._bold = self._bold and (style.bold or text.isspace())

    def anchor(self, box: list[Block]) -> None:
        """A text box follows the paragraph that it is anchored to."""
        self._boxed += box

    def is_ended_by(self, mark: Style) -> bool:
        """Where a paragraph's end mark does not show, the text runs on into the next."""
        return not (mark.deleted or mark.drop_cap or (mark.hidden and not self._texts))

    def end_paragraph(self, style: Style, label: str = "") -> None:
        sink = self._sink(style.table_depth)
        if self._texts:
            text = _paired("".join(self._texts))
            self._count.add(text)
            sink += paragraph_blocks(Block(text, style.kind, style.level), label, bold=self._bold)
        sink += self._boxed
        self._texts, self._boxed, self._bold = [], [], True

    def end_cell(self, style: Style, label: str = "") -> None:
        self.end_paragraph(style._replace(table_depth=max(style.table_depth, 1)), label)
        self._tables[-1][-1].append([])

    def end_row(self, depth: int) -> None:
        self._sink(max(depth, 1))
        self._tables[-1].append([[]])

    def finish(self, style: Style, label: str = "") -> list[Block]:
        """The last paragraph often has no mark."""
        self.end_paragraph(style, label)
        return self._sink(0)

    def _sink(self, depth: int) -> list[Block]:
        """Where a paragraph goes that is inside this many tables. Deeper ones are over."""
        depth = min(max(depth, 0), _DEEPEST_TABLE)
        while len(self._tables) > depth:
            rows = self._tables.pop()
            self._sink(len(self._tables)).extend(table_blocks(rows))
        while len(self._tables) < depth:
            self._tables.append([[[]]])
        return self._tables[-1][-1][-1] if depth else self._blocks


def _paired(units: str) -> str:
    """Both formats count in UTF-16, where a rare character comes as two halves."""
    if units.isprintable():
        return units
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
