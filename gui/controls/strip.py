"""A strip that shows where in a text the picks fall."""

from collections.abc import Iterable

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

FAINTEST = 0.25  # a lone pick in a book must still show


def paint_strip(
    painter: QPainter, area: QRect, shares: Iterable[float], colour: str, vertical: bool = False
) -> None:
    alphas = bytes(
        [round(255 * (FAINTEST + (1 - FAINTEST) * s)) if s > 1e-9 else 0 for s in shares]
    )
    width, height = (1, len(alphas)) if vertical else (len(alphas), 1)
    image = QImage(alphas, width, height, width, QImage.Format.Format_Indexed8)
    rgb = QColor(colour).rgb() & 0xFFFFFF
    image.setColorTable([rgb | alpha << 24 for alpha in range(256)])
    painter.drawImage(area, image)
