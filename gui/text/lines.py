"""One block's lines: breaking them, finding a place among them, and drawing them."""

from bisect import bisect
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QTextBlock, QTextLayout, QTextLine

Context = Any  # a layout's PaintContext; PySide's types lack its fields, and a FormatRange's


def break_lines(block: QTextBlock, width: float, em: float) -> int:
    """Gives the block's height. Its format is in ems, and the first line has no left margin."""
    spacing, layout = block.blockFormat(), block.layout()
    y, leading = round(spacing.topMargin() * em), round(spacing.lineHeight() * em)
    margin, hanging, indent = block.document().documentMargin(), spacing.leftMargin() * em, 0.0
    is_mirrored = block.textDirection() == Qt.LayoutDirection.RightToLeft
    option = block.document().defaultTextOption()
    option.setTextDirection(block.textDirection())
    option.setAlignment(Qt.AlignmentFlag.AlignRight if is_mirrored else Qt.AlignmentFlag.AlignLeft)
    option.setTabStopDistance(hanging or option.tabStopDistance())
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width - indent)
        height, left = max(leading, round(line.height())), margin + (0 if is_mirrored else indent)
        line.setPosition(QPointF(left, y + (height - line.height()) // 2))
        y, indent = y + height, hanging
    layout.endLayout()
    return y + round(spacing.bottomMargin() * em)


def line_at(layout: QTextLayout, depth: float) -> QTextLine:
    """The line at a depth in its block, or the nearest one."""
    below = range(1, layout.lineCount())
    return layout.lineAt(bisect(below, depth, key=lambda number: layout.lineAt(number).y()))


def draw_lines(painter: QPainter, block: QTextBlock, context: Context) -> None:
    """With the selection and the cursor, where they fall in this block."""
    layout, start, length = block.layout(), block.position(), block.length()
    selected = []
    for selection in context.selections:
        part: Any = QTextLayout.FormatRange()
        part.start = selection.cursor.selectionStart() - start
        part.length = selection.cursor.selectionEnd() - start - part.start
        part.format = selection.format
        if part.length and part.start < length and part.start + part.length > 0:
            selected.append(part)
    layout.draw(painter, QPointF(), selected, context.clip)
    cursor = context.cursorPosition
    if start <= cursor < start + length:
        layout.drawCursor(painter, QPointF(), cursor - start)
    elif cursor < -1 and layout.preeditAreaText():  # Qt's code for a place in text being composed
        layout.drawCursor(painter, QPointF(), layout.preeditAreaPosition() - cursor - 2)
