"""A web page from the engine, set on paper or in a PDF. Both are safe to do on a worker."""

from PySide6.QtCore import QBuffer, QIODevice, QLocale
from PySide6.QtGui import QFont, QPagedPaintDevice, QPageSize, QPdfWriter, QTextDocument

from gui.theme import READING_FONTS

POINTS = 11


def print_html(html: bytes, device: QPagedPaintDevice) -> None:
    document = QTextDocument()
    document.setDefaultFont(QFont(READING_FONTS, POINTS))
    document.setHtml(html.decode())
    document.print_(device)


def as_pdf(html: bytes) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4)
    writer.setCreator("Skimlight")
    print_html(html, writer)
    return bytes(buffer.data().data())
