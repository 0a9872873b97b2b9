"""Getting text in: files, samples, the clipboard and drops. A failure leaves what is open alone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from os.path import isdir
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from engine.document import Document, Span
from engine.edits import with_edges
from engine.measures.keyword_list import read_keywords
from engine.messages import PasswordError, SkimlightError
from engine.progress import Progress
from engine.readers import read_file, read_pasted
from engine.resources import RESOURCES
from engine.work import Work, is_work, load
from gui.files.dialogs import ask_for_documents
from gui.files.questions import ask_password
from gui.files.saving import Saver
from gui.history import History
from gui.preferences import Preferences
from gui.state import State
from gui.translation import say
from gui.view import Notice, Tab
from gui.worker import Worker

Loaded = TypeVar("Loaded")

FAILURES_NAMED = 4
QUICK_PASTE = 30_000  # characters that are read at once, so that the next key finds them in place
RETRY_MS = 50


class _Batch(NamedTuple):
    waiting: list[str]
    histories: list[History]
    failures: list[SkimlightError]
    use: Callable[[list[History]], object]


class Opener(QObject):
    folders_given = Signal(list)

    def __init__(
        self, window: QWidget, state: State, preferences: Preferences, saver: Saver
    ) -> None:
        super().__init__(window)
        self._window, self._state = window, state
        self._preferences, self._saver = preferences, saver
        self.worker, self.paster = Worker(self), Worker(self)
        for worker in (self.worker, self.paster):
            worker.failed.connect(state.report)

    def new(self) -> None:
        self._replace([History(Document())])

    def choose(self, add: bool = False) -> None:
        title = self.tr("Add documents") if add else self.tr("Open")
        folder = self._preferences.folder
        self.open(ask_for_documents(self._window, title, folder, several=True, work=not add), add)

    def open(self, paths: Sequence[str], add: bool = False) -> None:
        paths = list(dict.fromkeys(str(Path(path).absolute()) for path in paths))
        if any(map(isdir, paths)):
            self.folders_given.emit(paths)
        elif len(paths) == 1 and is_work(paths[0]) and not add:
            self.worker.start(
                partial(load, paths[0]), partial(self._when_free, partial(self._resume, paths[0]))
            )
        elif any(map(is_work, paths)):
            headline = self.tr("Saved work cannot be opened together with other files.")
            advice = self.tr("Open it alone, then use File > Add documents.")
            self._state.noticed.emit(Notice(headline, advice, problem=True))
        elif paths:
            self.read(paths, partial(self._opened, add))

    def open_sample(self, language: str) -> None:
        def show(histories: list[History]) -> None:
            self._replace([History(replace(one.document, source="")) for one in histories])

        self.read([str(RESOURCES / "samples" / f"{language}.txt")], show)

    def choose_reference(self) -> None:
        def use(histories: list[History]) -> None:
            self._state.files_read.add(histories[0].document.source)
            self._state.evaluate_by(reference=histories[0].document.text)
            self._state.change_view(panel=Tab.QUALITY)

        title = self.tr("Open a summary that a person wrote")
        self.read(ask_for_documents(self._window, title, self._preferences.folder), use)

    def choose_keywords(self) -> None:
        def use(keywords: tuple[str, ...]) -> None:
            self._state.evaluate_by(keywords=keywords)
            self._state.change_view(panel=Tab.QUALITY)

        title = self.tr("Open a list of keywords")
        for path in ask_for_documents(self._window, title, self._preferences.folder):
            self._state.files_read.add(path)
            self.worker.start(partial(read_keywords, path), use)

    def read(self, paths: Sequence[str], use: Callable[[list[History]], object]) -> None:
        """Read files in turn, asking for passwords; then use those that could be read, if any."""
        self._read_next(_Batch(list(reversed(paths)), [], [], use))

    def take(self, data: QMimeData | None, at_cursor: bool = False) -> None:
        """Files are opened. Text becomes a new document, or goes in at the cursor."""
        urls = data.urls() if data else []
        if urls and all(url.isLocalFile() for url in urls):
            self.open([url.toLocalFile() for url in urls])
            return
        text, html = (data.text(), data.html() or None) if data else ("", None)
        read = partial(read_pasted, text, html)
        if not at_cursor:
            self.worker.start(read, partial(self._when_free, self._pasted))
            return
        insert = partial(
            self._insert, self._state.history, self._state.document, self._state.selection, text
        )
        if len(text) + len(html or "") // 10 > QUICK_PASTE:
            self.paster.start(read, insert)
            return
        try:
            insert(read(Progress()))
        except SkimlightError as error:
            self._state.report(error)

    def close(self, index: int) -> None:
        histories, current = self._state.histories, self._state.current
        rest = histories[:index] + histories[index + 1 :]
        if rest:
            shown = min(current - (index < current), len(rest) - 1)
            self._saver.confirm(partial(self._state.set_documents, rest, shown), histories[index])
        else:
            self._replace([])

    def _read_next(self, batch: _Batch, password: str | None = None) -> None:
        def succeed(document: Document) -> None:
            batch.histories.append(History(document, password))
            batch.waiting.pop()
            self._read_next(batch)

        def fail(error: SkimlightError) -> None:
            answer = ask_password(self._window, error) if isinstance(error, PasswordError) else None
            if answer is None:
                batch.failures.append(error)
                batch.waiting.pop()
            self._read_next(batch, answer)

        if batch.waiting:
            self.worker.start(
                partial(read_file, batch.waiting[-1], password=password), succeed, fail
            )
        else:
            self._when_free(self._finish, batch)

    def _finish(self, batch: _Batch) -> None:
        if batch.histories:
            batch.use(batch.histories)
        self._report(batch.failures)

    def _replace(self, histories: list[History]) -> None:
        self._saver.confirm(partial(self._saver.begin, histories))

    def _opened(self, add: bool, histories: list[History]) -> None:
        for history in histories:
            self._preferences.add_recent(history.document.source)
        already = self._state.histories
        if add and already:
            self._state.set_documents(already + histories, len(already))
        else:
            self._replace(histories)

    def _resume(self, path: str, work: Work) -> None:
        self._preferences.add_recent(path)
        self._saver.confirm(partial(self._saver.resume, work, path))

    def _pasted(self, document: Document) -> None:
        if any(block.text for block in document.blocks):
            history = History(document)
            history.on_disk = None
            self._replace([history])
        else:
            advice = self.tr("Copy some text in another program, then paste it here.")
            self._state.noticed.emit(Notice(self.tr("There is no text to paste."), advice))

    def _insert(
        self, history: History | None, before: Document, span: Span, text: str, pasted: Document
    ) -> None:
        """A long paste takes a while; if the text has changed since, it replaces nothing."""
        if history is not None and history is self._state.history:
            start, end = span if history.document is before else (self._state.selection[1],) * 2
            history.edit(start, end - start, with_edges(pasted.blocks, text, start > 0))

    def _when_free(self, use: Callable[[Loaded], object], loaded: Loaded) -> None:
        """An open dialog is about the documents that are shown, so they stay until it closes."""
        if QApplication.activeModalWidget() or self._state.awaited:
            QTimer.singleShot(RETRY_MS, self, partial(self._when_free, use, loaded))
        else:
            use(loaded)

    def _report(self, failures: list[SkimlightError]) -> None:
        if len(failures) == 1:
            self._state.report(failures[0])
        elif failures:
            headline = self.tr("Files that could not be opened: {count}").format(
                count=len(failures)
            )
            reasons = "\n".join(say(failure.headline) for failure in failures[:FAILURES_NAMED])
            self._state.noticed.emit(Notice(headline, reasons, problem=True))
