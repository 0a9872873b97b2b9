"""A strip that shows where in a text the picks fall."""

from functools import cache

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

FAINTEST = 0.25  # a lone pick in a book must still show


def paint_strip(
    painter: QPainter, area: QRect, shares: bytes, colour: str, vertical: bool = False
) -> None:
    """Each share is from 0 to 255."""
    width, height = (1, len(shares)) if vertical else (len(shares), 1)
    image = QImage(shares, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable(_shades(colour))
    painter.drawImage(area, image)


@cache
def _shades(colour: str) -> list[int]:
    rgb = QColor(colour).rgb() & 0xFFFFFF
    alphas = (round(255 * FAINTEST + (1 - FAINTEST) * share) for share in range(1, 256))
    return [0, *(rgb | alpha << 24 for alpha in alphas)]
