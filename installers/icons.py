"""The program's icon in each system's format, drawn from the one SVG."""

import struct

from PySide6.QtCore import QBuffer, QIODevice, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from engine.resources import RESOURCES

SVG = RESOURCES / "icons" / "skimlight.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(QColor("transparent"))
    return _drawn(image, QRectF(image.rect()), "PNG")


def ico() -> bytes:
    """A directory of PNG pictures, in which a side of 256 is written as 0."""
    pictures = [png(size) for size in SIZES]
    directory = struct.pack("<3H", 0, 1, len(SIZES))
    offset = len(directory) + 16 * len(SIZES)
    for size, picture in zip(SIZES, pictures, strict=True):
        side = size % 256
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in ICNS_SIZES.items()))


def banner() -> bytes:
    """The side of the Windows installer's first and last pages, at twice its nominal size."""
    image = QImage(328, 628, QImage.Format.Format_RGB888)
    image.fill(QColor("#e3edfb"))
    return _drawn(image, QRectF(64, 96, 200, 200), "BMP")


def _drawn(image: QImage, place: QRectF, format: str) -> bytes:
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter, place)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, format)  # type: ignore[call-overload]  # the stub wants bytes, which fail
    return bytes(buffer.data().data())
