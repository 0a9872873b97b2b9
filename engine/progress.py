"""The one object through which long work reports how far it is and learns that it should stop."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from engine.messages import Message

Item = TypeVar("Item")

REPORTS_PER_STAGE = 200


class CancelledError(Exception):
    """The work was asked to stop."""


class Progress:
    """`cancel` may be called from any thread; the work stops at its next step."""

    def __init__(self, report: Callable[[Message, float], None] | None = None) -> None:
        self._report = report
        self._stage = Message("Working…")
        self._reported = 0.0
        self._phase = (0.0, 1.0)
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True

    def begin(self, stage: Message) -> None:
        self._stage = stage
        self._reported = -1.0
        self.step(0, 1)

    def step(self, done: float, total: float) -> None:
        if self.cancelled:
            raise CancelledError
        if self._report and total:
            start, width = self._phase
            share = start + width * done / total
            if abs(share - self._reported) * REPORTS_PER_STAGE >= 1:
                self._reported = share
                self._report(self._stage, share)

    def check(self) -> None:
        """A chance to stop, for work that cannot say how far it is."""
        self.step(0, 0)

    def over(self, items: Collection[Item]) -> Iterator[Item]:
        """The items, with a step before each."""
        total = len(items)
        for done, item in enumerate(items):
            self.step(done, total)
            yield item

    def in_phases(self, items: Collection[Item]) -> Iterator[Item]:
        """The items. The steps taken for each fill only its own part of the stage."""
        start, width = self._phase
        try:
            for done, item in enumerate(items):
                self._phase = (start + width * done / len(items), width / len(items))
                self.step(0, 1)
                yield item
        finally:
            self._phase = (start, width)
