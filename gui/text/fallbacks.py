"""Fonts for the scripts that the reading font lacks.

Qt finds them by itself, but it searches all that are installed again for every character, which
makes Chinese twenty times as slow to lay out. So the ones that it finds are named outright.
"""

from PySide6.QtGui import QFont, QTextDocument, QTextLayout

from gui.theme import READING_FONTS

LOOKED_AT = 3000  # characters at the start of a text
SAMPLE = 60  # distinct letters
PAST_CYRILLIC = "\u0530"


def with_fallbacks(font: QFont, text: QTextDocument) -> QFont:
    letters = [c for c in dict.fromkeys(_opening(text)) if c >= PAST_CYRILLIC and c.isalpha()]
    font = QFont(font)
    font.setFamilies(READING_FONTS)
    if letters:
        sample = QTextLayout("".join(letters[:SAMPLE]), font)
        sample.beginLayout()
        sample.createLine()
        sample.endLayout()
        found = {run.rawFont().familyName() for run in sample.glyphRuns()}
        font.setFamilies([*READING_FONTS, *sorted(found - {*READING_FONTS})])
    return font


def _opening(text: QTextDocument) -> str:
    opening, block = "", text.firstBlock()
    while block.isValid() and block.position() < LOOKED_AT:
        opening, block = opening + block.text(), block.next()
    return opening
