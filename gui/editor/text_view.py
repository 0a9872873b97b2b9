"""The shown document with the summary painted on it, kept in step with the state."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextCursor

from engine.document import Document, Span
from engine.edits import Edit
from gui.editor.looks import paint_marker
from gui.editor.mirror import Mirror
from gui.editor.overlay import Boxes, Stroke, paint_over, strokes
from gui.editor.positions import Positions
from gui.state import State
from gui.text.column import ReadingColumn
from gui.text.typography import BODY_PIXELS
from gui.theme import Theme
from gui.view import Mode

SCREENFUL = 20_000  # characters, at the most


class TextView(ReadingColumn):
    def __init__(self, state: State, theme: Theme) -> None:
        super().__init__(BODY_PIXELS, state.view.zoom)
        self.setProperty("role", "paper")
        self._state, self._theme = state, theme
        self._mirror = Mirror(self, Document())
        self._framed: int | None = None
        self._typing = self._is_unread = False
        self._boxes: Boxes | None = None
        self.cursorPositionChanged.connect(self._report_cursor)
        self.selectionChanged.connect(self._report_cursor)
        state.documents_changed.connect(self._load)
        state.text_changed.connect(self._follow_text)
        state.view_changed.connect(self._follow_view)
        state.went_to.connect(self._go_to)
        state.outdated.connect(self._unframe)
        state.summary_changed.connect(self._pass_front_matter)
        for signal in (state.summary_changed, state.evaluation_changed, theme.changed):
            signal.connect(self.viewport().update)
        self._load()

    @property
    def positions(self) -> Positions:
        return self._mirror.positions

    def visible_span(self) -> Span:
        start, end = map(self.positions.from_qt, self.lines_in_view())
        return start, end

    def strokes(self) -> list[Stroke]:
        visible = self.visible_span()
        if not (self._boxes and self._boxes.visible == visible):
            self._boxes = Boxes(self.positions, self.flow, visible)
        return strokes(self._state, self._boxes, self._framed)

    def place(self) -> int:
        """Where the reader is: at the cursor if it is in view, else a little way down the view."""
        start, end = self.visible_span()
        cursor = self._state.selection[0]
        return cursor if start <= cursor <= end else start + (end - start) // 4

    def reveal(self, position: int) -> None:
        """Scroll, unless a position is comfortably in view already, so that it stands high up."""
        self._mirror.copy_up_to(position + SCREENFUL)
        qt_position, height = self.positions.to_qt(position), self.viewport().height()
        if not 0 <= self.height_in_view(qt_position) <= height * 0.75:
            self.scroll_to(qt_position, height // 4)

    def place_cursor(self, point: QPoint) -> None:
        """Move to a point that was clicked, unless it lies within the selection."""
        cursor, selection = self.cursorForPosition(point), self.textCursor()
        if not selection.selectionStart() <= cursor.position() < selection.selectionEnd():
            self.setTextCursor(cursor)

    # Following the state

    def _load(self) -> None:
        old, history = self._mirror, self._state.history
        position = history.cursor if history else 0
        self._mirror = Mirror(self, self._state.document)
        self._mirror.flow.moved.connect(self._forget_boxes)
        self._mirror.typed.connect(self._report_typing)
        self._framed = self._boxes = None
        self.show_text(self._mirror.flow)
        old.deleteLater()
        self._move_to(position)
        self._is_unread = True

    def _pass_front_matter(self) -> None:
        """A book would open on its imprint and contents, with no highlight in sight."""
        if self._is_unread and self._state.summary:
            self._is_unread = False
            unmoved = self.verticalScrollBar().value() == self._state.selection[1] == 0
            start = self._state.document.start_of_body()
            if unmoved and start > self.visible_span()[1]:
                self.reveal(start)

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
        self.zoom_to(self._state.view.zoom)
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
        self._mirror.copy_up_to(end)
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

    # Painting

    def _forget_boxes(self) -> None:
        self._boxes = None

    def paintEvent(self, event: QPaintEvent) -> None:
        drawn, colours = self.strokes(), self._theme.colours
        with self._painter() as painter:
            if self._state.view.mode is not Mode.FADE or self._state.view.picking:
                for stroke in drawn:
                    paint_marker(painter, stroke.boxes, stroke.look, colours)
        super().paintEvent(event)
        with self._painter() as painter:
            paint_over(painter, drawn, self._framed, colours)

    def _painter(self) -> QPainter:
        painter = QPainter(self.viewport())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-self.horizontalScrollBar().value(), -self.verticalScrollBar().value())
        return painter
