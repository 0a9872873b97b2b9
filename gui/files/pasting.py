"""What is pasted or dropped: files are opened, and text is put in or becomes a new document."""

from functools import partial

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from engine.document import Document, Span
from engine.edits import with_edges
from engine.messages import SkimlightError
from engine.progress import Progress
from engine.readers import read_pasted
from gui.files.opening import Opener
from gui.history import History
from gui.state import State
from gui.view import Notice
from gui.worker import Worker

QUICK_PASTE = 30_000  # characters that are read at once, so that the next key finds them in place


class Paster(QObject):
    def __init__(self, window: QWidget, state: State, opener: Opener) -> None:
        super().__init__(window)
        self._state, self._opener = state, opener
        self.worker = Worker(self)
        self.worker.failed.connect(state.report)

    def take_clipboard(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData, at_cursor: bool = False) -> None:
        urls, text, html = data.urls(), data.text(), data.html()
        if urls and all(url.isLocalFile() for url in urls):
            self._opener.open([url.toLocalFile() for url in urls])
        elif at_cursor:
            self._paste_at_cursor(text, html)
        else:
            self._opener.worker.start(partial(read_pasted, text, html or None), self._begin)

    def _begin(self, document: Document) -> None:
        if any(block.text for block in document.blocks):
            history = History(document)
            history.on_disk = None
            self._opener.when_free(partial(self._opener.replace, [history]))
        else:
            advice = self.tr("Copy some text in another program, then paste it here.")
            self._state.noticed.emit(Notice(self.tr("There is no text to paste."), advice))

    def _paste_at_cursor(self, text: str, html: str) -> None:
        state, read = self._state, partial(read_pasted, text, html or None)
        insert = partial(self._insert, state.history, state.document, state.selection, text)
        if len(text) + len(html) // 10 > QUICK_PASTE:
            self.worker.start(read, insert)
            return
        try:
            insert(read(Progress()))
        except SkimlightError as error:
            state.report(error)

    def _insert(
        self, history: History | None, before: Document, span: Span, text: str, pasted: Document
    ) -> None:
        """A long paste takes a while; if the text has changed since, it replaces nothing."""
        if history is not None and history is self._state.history:
            start, end = span if history.document is before else (self._state.selection[1],) * 2
            history.edit(start, end - start, with_edges(pasted.blocks, text, start > 0))
