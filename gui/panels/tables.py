"""Tables whose cells are made only when they are drawn, so that a book's rows cost nothing."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

Index = QModelIndex | QPersistentModelIndex


class Role:
    """As plain numbers, which compare several times faster in a call made for every cell."""

    TEXT = int(Qt.ItemDataRole.DisplayRole)
    TIP = int(Qt.ItemDataRole.ToolTipRole)
    INK = int(Qt.ItemDataRole.ForegroundRole)
    GROUND = int(Qt.ItemDataRole.BackgroundRole)
    ALIGNMENT = int(Qt.ItemDataRole.TextAlignmentRole)


SERVED = frozenset((Role.TEXT, Role.TIP, Role.INK, Role.GROUND))
NUMBERS = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
WORDS = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Rows(QAbstractTableModel):
    """The column called `wide` holds words and takes the spare room; the others hold numbers."""

    def __init__(self, headers: Sequence[str], wide: int) -> None:
        super().__init__()
        self.headers, self.wide = list(headers), wide
        self.header_tips: dict[int, str] = {}
        self.count = 0

    def cell(self, row: int, column: int, role: int) -> Any:
        raise NotImplementedError

    def reset(self, count: int) -> None:
        self.beginResetModel()
        self.count = count
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return self.count

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(self.headers)

    def data(self, index: Index, role: int = Role.TEXT) -> Any:
        if role == Role.ALIGNMENT:
            return WORDS if index.column() == self.wide else NUMBERS
        return self.cell(index.row(), index.column(), role) if role in SERVED else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Role.ALIGNMENT:
            return (
                WORDS if section == self.wide else NUMBERS
            ).value | Qt.TextFlag.TextWordWrap.value
        if role == Role.TIP:
            return self.header_tips.get(section)
        return self.headers[section] if role == Role.TEXT else None


class Table(QTableView):
    """A row is `chosen` by a click, Enter or Space."""

    chosen = Signal(int)

    def __init__(self, rows: Rows, name: str, lines: float = 1) -> None:
        super().__init__(showGrid=False, wordWrap=lines > 1)
        rows.setParent(self)
        self.setTabKeyNavigation(False)
        self.setModel(rows)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(lines * self.fontMetrics().height()) + 10)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(rows.wide, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    def repaint_rows(self, has_changed: Callable[[int], object]) -> None:
        """Drawing a cell is dear, so after a slider step only the rows that differ are drawn."""
        view = self.viewport()
        first, last = self.rowAt(0), self.rowAt(view.height())
        for row in range(max(first, 0), last + 1 if last >= 0 else self.model().rowCount()):
            if has_changed(row):
                view.update(0, self.rowViewportPosition(row), view.width(), self.rowHeight(row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if event.key() in keys and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)
