"""What keys, clicks, drags and pastes do to the text. It takes plain edits only."""

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import (
    QDrag,
    QDragLeaveEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QWheelEvent,
)

from gui.editor.gestures import WheelZoom, click_sentence, press_on_sentence
from gui.editor.text_view import TextView
from gui.state import State
from gui.theme import Theme

SHIFT = Qt.KeyboardModifier.ShiftModifier
DRAG_PIXELS = 10
SHORT_PASTE = 5000  # characters of one line, which have no structure to find


class Editor(TextView):
    pasted = Signal(QMimeData)

    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__(state, theme)
        self._zoom = WheelZoom(state)
        self._grabbed: QPoint | None = None
        self.setAccessibleName(self.tr("Document"))
        self.setPlaceholderText(self.tr("Type or paste your text here."))
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):  # over the margins, where Qt would not scroll
            self.wheelEvent(event)
            return True
        if event.type() == QEvent.Type.ShortcutOverride:  # the window's shortcuts come first
            assert isinstance(event, QKeyEvent)
            self._mirror.copy_up_to()  # a key may mean all of the text, or its end
            if event.modifiers() not in (Qt.KeyboardModifier.NoModifier, SHIFT) or not event.text():
                return False
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._zoom.takes(event):
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isReadOnly():
            self.insertPlainText("\n")  # with Shift too, as Qt's soft break would be no new block
            self.ensureCursorVisible()
        elif not (_is_for_marking(event) or press_on_sentence(self._state, event)):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, selection = event.position().toPoint(), self.textCursor()
        position = self.cursorForPosition(point).position()
        inside = selection.selectionStart() <= position <= selection.selectionEnd()
        self._grabbed = point if inside and selection.hasSelection() else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Qt's own drag would delete the selection when it is dropped anywhere else."""
        if self._grabbed is None or event.buttons() != Qt.MouseButton.LeftButton:
            super().mouseMoveEvent(event)
        elif (event.position().toPoint() - self._grabbed).manhattanLength() > DRAG_PIXELS:
            self._grabbed = None
            drag = QDrag(self)
            drag.setMimeData(self.createMimeDataFromSelection())
            drag.exec(Qt.DropAction.CopyAction)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grabbed = None
        super().mouseReleaseEvent(event)
        if not self.textCursor().hasSelection():
            click_sentence(self._state, event)

    def dropEvent(self, event: QDropEvent) -> None:
        """Qt would report a move as one edit, at the cost of all the structure that it crosses."""
        self.dragLeaveEvent(QDragLeaveEvent())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        target = self.positions.from_qt(
            self.cursorForPosition(event.position().toPoint()).position()
        )
        if event.source() is self and self._state.history:
            self._state.history.move(self._state.selection, target)
        else:
            self._move_to(target)
            self.insertFromMimeData(event.mimeData())

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasHtml() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        if text and text.isprintable() and len(text) < SHORT_PASTE and not source.hasUrls():
            self.insertPlainText(text)
        else:
            self.pasted.emit(source)

    def createMimeDataFromSelection(self) -> QMimeData:
        start, end = self._state.selection
        data = QMimeData()
        data.setText(self._state.document.text[start:end])
        return data


def _is_for_marking(event: QKeyEvent) -> bool:
    """Where there is no sentence to keep or drop, Qt on Linux would delete text on these keys."""
    deletes = (QKeySequence.StandardKey.DeleteEndOfLine, QKeySequence.StandardKey.Delete)
    return event.key() != Qt.Key.Key_Delete and any(map(event.matches, deletes))
