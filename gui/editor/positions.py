"""Python counts code points and Qt counts UTF-16 units. This is the one place that converts."""

from typing import NamedTuple

from PySide6.QtGui import QTextDocument

from engine.document import Document


def units(text: str, points: int) -> int:
    """How many units the first `points` code points of a text take."""
    return len(text[:points].encode("utf-16-le", "surrogatepass")) // 2


def points(text: str, units: int) -> int:
    """How many code points the first `units` units of a text hold."""
    encoded = text.encode("utf-16-le", "surrogatepass")
    return len(encoded[: 2 * units].decode("utf-16-le", "surrogatepass"))


class Positions(NamedTuple):
    """A document and the editor's copy of it, which has one Qt block for each of its blocks."""

    document: Document
    copy: QTextDocument

    def to_qt(self, position: int) -> int:
        index, offset = self.document.locate(position)
        block = self.copy.findBlockByNumber(index)
        return block.position() + units(self.document.blocks[index].text, offset)

    def from_qt(self, position: int) -> int:
        block = self.copy.findBlock(position)
        offset = points(block.text(), position - block.position())
        return self.document.starts[block.blockNumber()] + offset
