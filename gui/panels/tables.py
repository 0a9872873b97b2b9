"""Tables whose cells are made only when they are drawn, so that a book's rows cost nothing."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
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

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return WORDS if index.column() == self.wide else NUMBERS
        return self.cell(index.row(), index.column(), role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole:
            return (
                WORDS if section == self.wide else NUMBERS
            ).value | Qt.TextFlag.TextWordWrap.value
        if role == Role.ToolTipRole:
            return self.header_tips.get(section)
        return self.headers[section] if role == Role.DisplayRole else None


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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if event.key() in keys and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)
