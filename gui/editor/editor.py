"""The text in a readable column. It takes plain edits only, and hands each one to the state."""

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QDrag,
    QDragLeaveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QTextEdit

from engine.document import Span
from engine.edits import Edit
from gui.editor.gestures import click_sentence, press_on_sentence, turn_to_zoom
from gui.editor.looks import paint_marker
from gui.editor.mirror import Mirror
from gui.editor.overlay import Stroke, paint_over, strokes
from gui.editor.positions import Positions
from gui.editor.typography import Typography
from gui.state import State
from gui.theme import Theme
from gui.view import Mode

SHIFT = Qt.KeyboardModifier.ShiftModifier
REFLOW_PAUSE_MS = 120
DRAG_PIXELS = 10
SHORT_PASTE = 5000  # characters of one line, which have no structure to find


class Editor(QTextEdit):
    pasted = Signal(QMimeData)

    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__()
        self._state, self._theme = state, theme
        self._typography = Typography(state.view.zoom)
        self._mirror = Mirror(self, state.document, self._typography)
        self._framed: int | None = None
        self._typing = False
        self._grabbed: QPoint | None = None
        self._reflow = QTimer(self, singleShot=True, interval=REFLOW_PAUSE_MS)
        self._reflow.timeout.connect(self._fit_column)
        self.setProperty("role", "paper")
        self.setAccessibleName(self.tr("Document"))
        self.setPlaceholderText(self.tr("Type or paste your text here."))
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setLineWrapMode(QTextEdit.LineWrapMode.FixedPixelWidth)
        self.setLineWrapColumnOrWidth(self._typography.column)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.cursorPositionChanged.connect(self._report_cursor)
        self.selectionChanged.connect(self._report_cursor)
        state.documents_changed.connect(self._load)
        state.text_changed.connect(self._follow_text)
        state.view_changed.connect(self._follow_view)
        state.went_to.connect(self._go_to)
        state.outdated.connect(self._unframe)
        for signal in (state.summary_changed, state.evaluation_changed, theme.changed):
            signal.connect(self.viewport().update)
        self._load()

    @property
    def positions(self) -> Positions:
        return self._mirror.positions

    def visible_span(self) -> Span:
        em = round(self._typography.em)
        first, last = self._cursor_at(-2 * em), self._cursor_at(self.viewport().height() + 2 * em)
        first.movePosition(QTextCursor.MoveOperation.StartOfLine)
        last.movePosition(QTextCursor.MoveOperation.EndOfLine)
        return self.positions.from_qt(first.position()), self.positions.from_qt(last.position())

    def strokes(self) -> list[Stroke]:
        return strokes(self._state, self.positions, self.visible_span(), self._framed)

    def place(self) -> int:
        """Where the reader is: at the cursor if it is in view, else a little way down the view."""
        start, end = self.visible_span()
        cursor = self._state.selection[0]
        return cursor if start <= cursor <= end else start + (end - start) // 4

    def reveal(self, position: int) -> None:
        """Scroll, unless a position is comfortably in view already, so that it stands high up."""
        cursor = QTextCursor(self.document())
        cursor.setPosition(self.positions.to_qt(position))
        height = self.viewport().height()
        if not 0 <= self.cursorRect(cursor).top() <= height * 0.75:
            self._scroll_to(cursor, height // 4)

    def place_cursor(self, point: QPoint) -> None:
        """Move to a point that was clicked, unless it lies within the selection."""
        cursor, selection = self.cursorForPosition(point), self.textCursor()
        if not selection.selectionStart() <= cursor.position() < selection.selectionEnd():
            self.setTextCursor(cursor)

    # Following the state

    def _load(self) -> None:
        old, history = self._mirror, self._state.history
        position = history.cursor if history else 0
        self._mirror = Mirror(self, self._state.document, self._typography)
        self._mirror.typed.connect(self._report_typing)
        self._framed = None
        self.setFont(self._typography.font)
        self.setDocument(self._mirror.copy)
        old.deleteLater()
        self._fit_column()
        self._move_to(position)

    def _follow_text(self, edits: tuple[Edit, ...]) -> None:
        if edits:
            self._mirror.show(self._state.document)
        else:
            self._mirror.document = self._state.document
        if edits and not self._typing:
            self._move_to(edits[-1].position + edits[-1].added)
        self._report_cursor()
        self.viewport().update()

    def _follow_view(self) -> None:
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
            if self._state.view.picking
            else Qt.TextInteractionFlag.TextEditorInteraction
        )
        if self._state.view.zoom != self._typography.zoom:
            top = self._cursor_at(0).position()
            self._typography = Typography(self._state.view.zoom)
            self._load()
            self._keep_at_top(top)
        self.viewport().update()

    def _go_to(self) -> None:
        start, end = self._state.selection
        self._move_to(start, end)
        self._framed = self._state.sentence if start == end else None
        self.viewport().update()

    def _unframe(self) -> None:
        if self._framed is not None:
            self._framed = None
            self.viewport().update()

    def _move_to(self, position: int, end: int = 0) -> None:
        self.reveal(position)
        cursor = self.textCursor()
        cursor.setPosition(self.positions.to_qt(position))
        if end > position:
            cursor.setPosition(self.positions.to_qt(end), QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)
        self._report_cursor()

    # Telling the state

    def _report_typing(self, position: int, removed: int, added: str) -> None:
        if self._state.history:
            self._typing = True
            self._state.history.edit(position, removed, added)
            self._typing = False

    def _report_cursor(self) -> None:
        if self._mirror.in_step and self.document() is self._mirror.copy:
            cursor = self.textCursor()
            ends = (cursor.selectionStart(), cursor.selectionEnd())
            self._unframe()
            self._state.move_cursor(*map(self.positions.from_qt, ends))

    # The column

    def _fit_column(self) -> None:
        """A new width lays the whole text out again, so it changes only when it has to."""
        room = self.width() - self.verticalScrollBar().sizeHint().width()
        width = min(self._typography.column, max(room, 200))
        if width != self.lineWrapColumnOrWidth():
            top = self._cursor_at(0).position()
            self.setLineWrapColumnOrWidth(width)
            self._keep_at_top(top)
        self._centre()

    def _centre(self) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width()
        self.setViewportMargins(max(0, room - self.lineWrapColumnOrWidth()) // 2, 0, 0, 0)

    def _cursor_at(self, height: int) -> QTextCursor:
        """Asked about a point in the top margin, Qt answers with a far-off line."""
        if height + self.verticalScrollBar().value() <= self._typography.margin:
            return QTextCursor(self.document())
        return self.cursorForPosition(QPoint(round(self._typography.margin), height))

    def _keep_at_top(self, qt_position: int) -> None:
        cursor = QTextCursor(self.document())
        cursor.setPosition(qt_position)
        self._scroll_to(cursor, 0 if qt_position else self.viewport().height())

    def _scroll_to(self, cursor: QTextCursor, from_top: int) -> None:
        bar = self.verticalScrollBar()
        target = bar.value() + self.cursorRect(cursor).top() - from_top
        bar.setMaximum(max(bar.maximum(), target))  # the layout may not have got this far yet
        bar.setValue(target)

    # Qt's events

    def paintEvent(self, event: QPaintEvent) -> None:
        drawn, colours = self.strokes(), self._theme.colours
        with self._painter() as painter:
            if self._state.view.mode is not Mode.FADE or self._state.view.picking:
                for stroke in drawn:
                    paint_marker(painter, stroke.boxes, stroke.look, colours)
        super().paintEvent(event)
        with self._painter() as painter:
            paint_over(painter, drawn, self._framed, colours, self._typography.margin)

    def _painter(self) -> QPainter:
        painter = QPainter(self.viewport())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-self.horizontalScrollBar().value(), -self.verticalScrollBar().value())
        return painter

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._centre()
        self._reflow.start()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):  # over the margins, where Qt would not scroll
            self.wheelEvent(event)
            return True
        if event.type() == QEvent.Type.ShortcutOverride:  # the window's shortcuts come first
            assert isinstance(event, QKeyEvent)
            if event.modifiers() not in (Qt.KeyboardModifier.NoModifier, SHIFT) or not event.text():
                return False
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not turn_to_zoom(self._state, event):
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isReadOnly():
            self.insertPlainText("\n")  # with Shift too, as Qt's soft break would be no new block
            self.ensureCursorVisible()
        elif not press_on_sentence(self._state, event):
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
