"""The one object that owns documents, settings, marks and results. Widgets talk only to it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from engine.document import Document, Span
from engine.edits import Edit
from engine.messages import SkimlightError
from engine.methods import METHODS
from engine.settings import Scope, Settings, Standards
from engine.work import Work
from gui.history import History
from gui.results import Result, compute
from gui.sentences import SentenceActions
from gui.translation import say
from gui.view import Notice, View
from gui.worker import Worker

if TYPE_CHECKING:
    from engine.locating import SpanIndex
    from engine.selection import Marks, Summary

TYPING_PAUSE_MS = 600


class State(QObject):
    documents_changed = Signal()  # other documents are open, or another one is shown
    text_changed = Signal(object)  # with its edits, or with none if only marks changed
    settings_changed = Signal()
    view_changed = Signal()
    outdated = Signal()  # a new result is on its way
    summary_changed = Signal()
    evaluation_changed = Signal()  # the reference, the keyword list or the reader's own picks
    work_changed = Signal()  # something that the reader would not want to lose
    cursor_moved = Signal()
    went_to = Signal()  # the cursor was sent somewhere, and the view should follow
    noticed = Signal(object)
    announced = Signal(str)

    def __init__(self, parent: QObject, settings: Settings, view: View) -> None:
        super().__init__(parent)
        self.histories: list[History] = []
        self.current = 0
        self.together = True
        self.settings = settings
        self.view = view
        self.reference = ""
        self.keywords: tuple[str, ...] = ()
        self.files_read: set[str] = set()  # references and keyword lists, which are originals too
        self.selection: Span = (0, 0)
        self.result: Result | None = None
        self.summary: Summary | None = None
        self.failure: SkimlightError | None = None  # why there is no summary of the text
        self.fresh = True
        self._waiting: list[Callable[[Summary], object]] = []
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.summarize)
        self._near = lru_cache(1)(lambda index, cursor: index.sentence_near(cursor))
        self.worker = Worker(self)
        self.worker.broke.connect(partial(self._fail, None))
        self.sentences = SentenceActions(self)

    # The documents

    @property
    def history(self) -> History | None:
        return self.histories[self.current] if self.histories else None

    @property
    def document(self) -> Document:
        return self.history.document if self.history else Document()

    @property
    def summarized(self) -> list[History]:
        """The documents that the summary is of."""
        return self.histories if self.together else self.histories[self.current : self.current + 1]

    @property
    def shown(self) -> int:
        """Which of the summarized documents is in the editor."""
        return self.current if self.together else 0

    @property
    def originals(self) -> list[str]:
        """The files that nothing may overwrite."""
        return [*self.files_read, *(history.document.source for history in self.histories)]

    def restore(self, work: Work, histories: Sequence[History]) -> None:
        self.settings, self.together = work.settings, work.together
        self.reference, self.keywords = work.reference, work.keywords
        self.change_view(picking=False)
        self.set_documents(histories, work.current, work.settings.scope)
        self.evaluation_changed.emit()

    def set_documents(
        self, histories: Sequence[History], current: int, scope: Scope | None = None
    ) -> None:
        for history in self.histories:
            history.changed.disconnect(self._edited)
        self.histories, self.current = list(histories), current
        for history in self.histories:
            history.changed.connect(self._edited)
        self._start_over(scope)

    def set_together(self, together: bool) -> None:
        self.together = together
        self._start_over()

    def show_document(self, index: int) -> None:
        if index != self.current:
            self.current = index
            if self.together:
                self.documents_changed.emit()
            else:
                self._start_over()

    def _start_over(self, scope: Scope | None = None) -> None:
        self.result = self.summary = self.failure = None
        self._waiting = []
        self.settings = replace(self.settings, scope=scope)
        self.summarize()
        self.documents_changed.emit()
        self.settings_changed.emit()
        self.summary_changed.emit()

    def _edited(self, edits: tuple[Edit, ...]) -> None:
        if edits:
            self._outdate()
            self._pause.start()
            self.result = self.result and self.result.after(self.shown, edits)
            if (scope := self.settings.scope) and scope.document == self.shown:
                for edit in edits:
                    scope = Scope(self.shown, edit.shifted(scope.start), edit.shifted(scope.end))
                self.settings = replace(
                    self.settings, scope=scope if scope.end > scope.start else None
                )
                self.settings_changed.emit()
        self.text_changed.emit(edits)
        self.work_changed.emit()
        if not edits:
            self._cut()

    # The summary

    def change(self, **changes: Any) -> None:
        """Change settings. A new length only moves the cut; anything else starts a job."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings == before:
            return
        if replace(before, length=self.settings.length) == self.settings:
            self._cut(self.summary.marks if self.summary else None)
        else:
            self.summarize()
        self.settings_changed.emit()

    def change_reading(self, **changes: Any) -> None:
        self.change(reading=self.settings.reading._replace(**changes))

    def summarize(self) -> None:
        self._outdate()
        if self.histories:
            documents = [history.document for history in self.summarized]
            job = partial(compute, documents, self.settings, self.result)
            self.worker.start(job, self._take, self._fail)

    def stop(self) -> None:
        """Give up the running job, and go back to the settings of the summary that is shown."""
        self.worker.cancel()
        self._waiting = []
        if self.result and not self.result.edited:
            self._take(self.result, self.result.settings)
        else:
            stopped = self.tr("Summarizing was stopped.")
            self.noticed.emit(Notice(stopped, button=self.tr("Start again"), act=self.summarize))

    @property
    def awaited(self) -> bool:
        return bool(self._waiting)

    def with_summary(self, use: Callable[[Summary], object]) -> None:
        """Use the summary of the text as it is now, waiting for it if need be."""
        if not self.fresh:
            self._waiting.append(use)
            if not self.worker.busy:
                self.summarize()
        elif self.summary:
            use(self.summary)

    def _outdate(self) -> None:
        self._pause.stop()
        self.worker.cancel()
        self.fresh = False
        self.outdated.emit()

    def _take(self, result: Result, asked: Settings | None = None) -> None:
        wanted = METHODS[(asked or self.settings).method]
        if refusal := wanted.refusal(result.analysis.languages):
            instead = self.tr("“{method}” is used instead.")
            name = say(METHODS[result.settings.method].name)
            self.noticed.emit(Notice(say(refusal.headline), instead.format(method=name)))
        self.result, self.failure, self.fresh = result, None, True
        self.settings = replace(result.settings, length=self.settings.length)
        self.settings_changed.emit()
        self._cut()
        waiting, self._waiting = self._waiting, []
        for use in waiting:
            self.with_summary(use)

    def _fail(self, error: SkimlightError | None) -> None:
        is_blank = not any(history.document.text.strip() for history in self.summarized)
        self.result = self.summary = None
        self.failure = None if is_blank else error
        self.fresh, self._waiting = True, []
        self.summary_changed.emit()

    def _cut(self, marks: Marks | None = None) -> None:
        if self.result:
            marks = marks or self.result.marks([history.document for history in self.summarized])
            self.summary = self.result.cut(self.settings.length, marks)
            self.summary_changed.emit()

    # The cursor

    @property
    def index(self) -> SpanIndex | None:
        """Where the sentences stand in the shown document."""
        return self.result.indexes[self.shown] if self.result else None

    @property
    def sentence(self) -> int | None:
        """The sentence at the cursor."""
        return self._near(self.index, self.selection[0]) if self.index else None

    def move_cursor(self, start: int, end: int) -> None:
        self.selection = (start, end)
        if self.history:
            self.history.cursor = start
        self.cursor_moved.emit()

    def select(self, start: int, end: int) -> None:
        self.move_cursor(start, end)
        self.went_to.emit()

    # Evaluation

    @property
    def own_picks(self) -> frozenset[int]:
        picks = [history.own_picks for history in self.summarized]
        return self.result.sentences_at(picks) if self.result else frozenset()

    @property
    def standards(self) -> Standards:
        return Standards(self.reference, self.keywords, self.own_picks)

    def evaluate_by(
        self, reference: str | None = None, keywords: Sequence[str] | None = None
    ) -> None:
        self.reference = self.reference if reference is None else reference
        self.keywords = self.keywords if keywords is None else tuple(keywords)
        self.evaluation_changed.emit()
        self.work_changed.emit()

    # The view

    def change_view(self, **changes: Any) -> None:
        before, self.view = self.view, replace(self.view, **changes)
        if self.view != before:
            self.view_changed.emit()

    def report(self, error: SkimlightError) -> None:
        self.noticed.emit(Notice(say(error.headline), say(error.advice), problem=True))
