"""Waiting for the window to finish all that it has begun, for whatever drives it from outside."""

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QTimer

from gui.editor.mirror import Mirror
from gui.panels.panel import Panel
from gui.window import Window
from gui.worker import Worker

LOOK_EVERY_MS = 10
PATIENCE_MS = 120_000


def wait_until_idle(window: Window) -> None:
    deadline = QDeadlineTimer(PATIENCE_MS)
    pause(0)
    while _is_busy(window):
        if deadline.hasExpired():
            raise TimeoutError
        pause(LOOK_EVERY_MS)


def pause(milliseconds: int) -> None:
    """The window goes on answering meanwhile."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    loop.exec()


def _is_busy(window: Window) -> bool:
    parts: list[Worker | Panel | Mirror] = [
        *window.findChildren(Worker),
        *window.findChildren(Panel),
        *window.findChildren(Mirror),
    ]
    awaits_summary = bool(window.state.histories) and not window.state.fresh
    return awaits_summary or any(part.busy for part in parts)
