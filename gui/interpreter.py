"""Set Python up so that work on other threads does not hold up the window."""

import gc
import sys

from PySide6.QtCore import QObject, QTimer

# Painting takes the interpreter's lock hundreds of times, and waits this long for it each time.
SWITCH_SECONDS = 0.00002
COLLECT_EVERY_MS = 150
YOUNG_OBJECTS = 5000
TURNS_TO_A_FULL_COLLECTION = 400


class Collector(QObject):
    """Collects garbage on the window's thread alone, the only one that may destroy a widget.

    A full collection over a book takes long enough to see, so it waits for a quiet minute.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._quiet_turns = 0
        self._timer = QTimer(self, interval=COLLECT_EVERY_MS)
        self._timer.timeout.connect(self._collect)
        self._timer.start()
        gc.disable()

    def _collect(self) -> None:
        if gc.get_count()[0] > YOUNG_OBJECTS:
            gc.collect(0)
            self._quiet_turns = 0
        else:
            self._quiet_turns += 1
            if self._quiet_turns == TURNS_TO_A_FULL_COLLECTION:
                gc.collect()


def share_with_workers(application: QObject) -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    Collector(application)
