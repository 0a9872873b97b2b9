"""How each kind of block looks in the editor."""

from PySide6.QtGui import QFont, QTextBlock, QTextBlockFormat, QTextCharFormat, QTextCursor

from engine.document import Block, Kind
from gui.theme import CODE_FONTS, reading_font

Style = tuple[Kind, int]

BODY_PIXELS = 16
COLUMN_EMS = 44
HEADING_SCALES = (1.3, 1.3, 1.15, 1.05)
SMALL_PRINT = 0.85


def style_of(block: Block) -> Style:
    return block.kind, block.level


class Typography:
    def __init__(self, zoom: int) -> None:
        self.zoom = zoom
        self.em = BODY_PIXELS * zoom / 100
        self.font = reading_font(self.em)
        self.margin = 2 * self.em
        self.column = round(COLUMN_EMS * self.em)
        self._formats: dict[Style, tuple[QTextBlockFormat, QTextCharFormat]] = {}

    def apply(self, target: QTextBlock, block: Block) -> None:
        paragraph, characters = self.formats(style_of(block))
        cursor = QTextCursor(target)
        cursor.setBlockFormat(paragraph)
        cursor.setBlockCharFormat(characters)
        cursor.setPosition(target.position() + target.length() - 1, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(characters)

    def formats(self, style: Style) -> tuple[QTextBlockFormat, QTextCharFormat]:
        if style not in self._formats:
            self._formats[style] = self._make(*style)
        return self._formats[style]

    def _make(self, kind: Kind, level: int) -> tuple[QTextBlockFormat, QTextCharFormat]:
        """Sizes are in ems of the body text."""
        size, leading, above, below = {
            Kind.BODY: (1, 1.65, 0, 0.8),
            Kind.TITLE: (1.7, 1.35, 0.6, 0.9),
            Kind.HEADING: (HEADING_SCALES[min(level, len(HEADING_SCALES) - 1)], 1.4, 1.4, 0.5),
            Kind.CODE: (SMALL_PRINT, 1.45, 0, 0.1),
        }.get(kind, (SMALL_PRINT, 1.45, 0, 0.5))
        font = reading_font(size * self.em)
        if kind in (Kind.TITLE, Kind.HEADING):
            font.setWeight(QFont.Weight.Bold)
        elif kind is Kind.CODE:
            font.setFamilies(CODE_FONTS)
        characters = QTextCharFormat()
        characters.setFont(font)
        paragraph = QTextBlockFormat()
        minimum = QTextBlockFormat.LineHeightTypes.MinimumHeight
        paragraph.setLineHeight(round(leading * size * self.em), minimum.value)
        paragraph.setTopMargin(round(above * self.em))
        paragraph.setBottomMargin(round(below * self.em))
        return paragraph, characters
