"""The small widgets and layouts that the window is built from."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

Item = QWidget | QLayout | None  # None is a stretch
Margins = tuple[int, int, int, int]

BAR_STEPS = 1000


def row(
    *items: Item, spacing: int = 6, margins: Margins = (0, 0, 0, 0), wide: int | None = None
) -> QHBoxLayout:
    """`wide` is the number of the item that takes the spare room."""
    layout = QHBoxLayout()
    _fill(layout, items, spacing, margins)
    if wide is not None:
        layout.setStretch(wide, 1)
    return layout


def column(*items: Item, spacing: int = 6, margins: Margins = (0, 0, 0, 0)) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, spacing, margins)
    return layout


def frame(layout: QLayout, role: str = "") -> QFrame:
    """`role` names a look in the style sheet."""
    widget = QFrame()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    """Always plain text, so that nothing in a document or a file's name can act as markup."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    if wrap:
        widget.setMinimumWidth(40)  # or one long word would widen the window
    return widget


def button(text: str, act: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    widget.clicked.connect(lambda: act())
    return widget


def tool(action: QAction, with_text: bool = False) -> QToolButton:
    widget = QToolButton()
    widget.setDefaultAction(action)
    widget.setAccessibleName(action.iconText())
    if with_text:
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return widget


def reserve_scroll_bar(area: QAbstractScrollArea) -> None:
    """Its room is always kept, so that the text never shifts, but it shows only when of use."""
    bar = area.verticalScrollBar()
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))


class ShareBar(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__(maximum=BAR_STEPS, textVisible=False)
        self.setAccessibleName(name)

    def show_share(self, share: float) -> None:
        self.setValue(round(share * BAR_STEPS))


class ElidedLabel(QLabel):
    """One line of plain text that gives way to its neighbours."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


def _fill(layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margins: Margins) -> None:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
