"""The clicks and keys that mean the same on the text and on the pages."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent

from gui.state import State

CONTROL = Qt.KeyboardModifier.ControlModifier
WHEEL_STEP = 120


def click_sentence(state: State, event: QMouseEvent) -> None:
    """After a click has moved the cursor. A plain one does no more, so editing is undisturbed."""
    sentence = state.sentence
    if sentence is None or event.button() != Qt.MouseButton.LeftButton:
        return
    if state.view.picking:
        state.sentences.toggle_own_pick(sentence)
    elif event.modifiers() & CONTROL:
        state.sentences.toggle_mark(sentence)


def press_on_sentence(state: State, event: QKeyEvent) -> bool:
    sentence = state.sentence
    if sentence is None or not state.view.picking or event.key() != Qt.Key.Key_Space:
        return False
    state.sentences.toggle_own_pick(sentence)
    return True


class WheelZoom:
    """A touchpad or a fine wheel turns by a part of a step at a time."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._turned = 0

    def takes(self, event: QWheelEvent) -> bool:
        if not event.modifiers() & CONTROL:
            return False
        self._turned += event.angleDelta().y()
        steps = int(self._turned / WHEEL_STEP)
        self._turned -= steps * WHEEL_STEP
        self._state.change_view(zoom=self._state.view.zoomed(steps))
        return True
