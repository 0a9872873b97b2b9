"""How each kind of block looks.

No format holds a size in pixels, so zooming changes the text's default font and nothing else.
"""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import (
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)

from engine.document import HEADINGS, Block, Kind
from gui.theme import CODE_FONTS, reading_font

Style = tuple[Kind, int]

BODY_PIXELS = 16
MARGIN = 32
COLUMN_EMS = 40
CHARACTER_EMS = 0.5
STEPS = {-2: 0.7, -1: 0.8, 0: 1.0, 1: 1.2, 2: 1.5}  # Qt's sizes beside the default font's


class Setting(NamedTuple):
    """`step` is one of STEPS, and the rest are in ems of the body text."""

    step: int
    leading: float
    above: float
    below: float
    hanging: float = 0


BODY = Setting(-1, 1.65, 0.4, 0.4)
SMALL_PRINT = Setting(-2, 1.25, 0.25, 0.25)
SETTINGS = {
    Kind.BODY: BODY,
    Kind.TITLE: Setting(2, 2.4, 0, 0.5),
    Kind.HEADING: Setting(0, 1.8, 1, 0.1),
    Kind.CODE: SMALL_PRINT._replace(above=0, below=0.1),
}
MINOR_HEADING, MINOR_LEVEL = Setting(-1, 1.5, 0.9, 0), 3


def default_font(pixels: int, zoom: int) -> QFont:
    """The one beside which body text is so many pixels high."""
    return reading_font(pixels * zoom / 100 / STEPS[BODY.step])


def em_of(default: QFont) -> float:
    return default.pixelSize() * STEPS[BODY.step]


def column_width(default: QFont) -> int:
    return round(COLUMN_EMS * em_of(default)) + 2 * MARGIN


def style_of(block: Block) -> Style:
    return block.kind, block.level


def restyle(target: QTextBlock, block: Block) -> None:
    paragraph, characters = formats(style_of(block))
    cursor = QTextCursor(target)
    cursor.setBlockFormat(paragraph)
    cursor.setBlockCharFormat(characters)
    cursor.setPosition(target.position() + target.length() - 1, QTextCursor.MoveMode.KeepAnchor)
    cursor.setCharFormat(characters)


@cache
def formats(style: Style) -> tuple[QTextBlockFormat, QTextCharFormat]:
    kind, level = style
    is_minor = kind is Kind.HEADING and level >= MINOR_LEVEL
    setting = MINOR_HEADING if is_minor else SETTINGS.get(kind, SMALL_PRINT)
    characters = character_format(setting, bold=kind in HEADINGS)
    if kind is Kind.CODE:
        characters.setFontFamilies(CODE_FONTS)
    return paragraph_format(setting), characters


def character_format(setting: Setting, bold: bool = False) -> QTextCharFormat:
    characters = QTextCharFormat()
    characters.setProperty(QTextFormat.Property.FontSizeAdjustment, setting.step)
    characters.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return characters


def paragraph_format(setting: Setting) -> QTextBlockFormat:
    paragraph = QTextBlockFormat()
    paragraph.setLineHeight(setting.leading, QTextBlockFormat.LineHeightTypes.MinimumHeight.value)
    paragraph.setTopMargin(setting.above)
    paragraph.setBottomMargin(setting.below)
    paragraph.setLeftMargin(setting.hanging)
    return paragraph
