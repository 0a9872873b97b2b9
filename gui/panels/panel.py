"""What all panels share: they catch up with the state only while they can be seen."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer, SignalInstance
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from engine.progress import Progress
from gui.state import State
from gui.worker import Worker

if TYPE_CHECKING:
    from engine.analysis import Analysis
    from engine.selection import Summary

SETTLING_MS = 150


class Panel(QFrame):
    def __init__(self, state: State, *signals: SignalInstance) -> None:
        super().__init__()
        self.state = state
        self._behind = True
        for signal in signals:
            signal.connect(self.invalidate)

    @property
    def busy(self) -> bool:
        return False

    def refresh(self) -> None:
        raise NotImplementedError

    def release(self) -> None:
        """Let go of a result that is out of date, which for a book is a lot of memory."""

    def invalidate(self) -> None:
        self._behind = not self.isVisible()
        if self._behind:
            self.release()
        else:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self._behind:
            self.invalidate()


class WorkingPanel(Panel):
    """A panel with a job of its own, which waits for the slider to rest and for the highlights."""

    def __init__(self, state: State, *signals: SignalInstance) -> None:
        super().__init__(state, state.summary_changed, *signals)
        self.worker = Worker(self)
        self._analysis: Analysis | None = None
        self._settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self._settling.timeout.connect(self._start)
        state.outdated.connect(self._stop)
        state.summary_changed.connect(self._forget_other_texts)

    @property
    def busy(self) -> bool:
        return self._settling.isActive() or self.worker.busy

    def job(self, summary: Summary) -> Callable[[Progress], Iterable[Any]]:
        """What to run on the worker. Each thing that it yields goes to `take`."""
        raise NotImplementedError

    def take(self, result: Any) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        """Forget what was found, which was about another text."""
        raise NotImplementedError

    def refresh(self) -> None:
        self.worker.cancel()
        self._settling.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.busy:
            self._stop()

    def _forget_other_texts(self) -> None:
        analysis = self.state.summary.analysis if self.state.summary else None
        if analysis is not self._analysis:
            self._analysis = analysis
            self.clear()

    def _start(self) -> None:
        if self.state.summary and self.state.fresh:
            self.worker.stream(self.job(self.state.summary), self.take)

    def _stop(self) -> None:
        self._settling.stop()
        self.worker.cancel()
        self._behind = True
