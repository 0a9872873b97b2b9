"""The middle of the window: the text or the pages, with their bars above and below."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.progress import Progress
from gui.commands import Commands
from gui.controls.banners import ModeBanner
from gui.controls.document_tabs import DocumentTabs
from gui.controls.find_bar import FindBar
from gui.controls.parts import column, frame, row, tool
from gui.editor.editor import Editor
from gui.editor.page_source import PageSource
from gui.editor.pages import PageView
from gui.editor.scroll_marks import ScrollMarks
from gui.files.originals import Errand
from gui.files.traffic import Traffic
from gui.history import History
from gui.state import State
from gui.theme import Theme
from gui.view import Mode
from gui.worker import Worker

if TYPE_CHECKING:
    from engine.readers.pdf.pages import Pages


class DocumentArea(QWidget):
    menu_requested = Signal(QPoint)

    def __init__(self, state: State, theme: Theme, commands: Commands, traffic: Traffic) -> None:
        super().__init__()
        self._state, self._originals = state, traffic.originals
        self._paged: History | None = None
        self._worker, self._renderer = Worker(self), Worker(self)
        self.tabs = DocumentTabs(state)
        self.banner = ModeBanner(state)
        self.editor = Editor(state, theme)
        self.pages = PageView(state, theme)
        self.marks = ScrollMarks(state, theme)
        self.finder = FindBar(state)
        self.views = QStackedWidget()
        for view in (self.editor, self.pages):
            self.views.addWidget(view)
            view.customContextMenuRequested.connect(partial(self._show_menu, view))
        middle = row(self.views, self.marks, spacing=0)
        parts = (self.tabs, self.banner, middle, self.finder, _footer(commands))
        self.setLayout(column(*parts, spacing=0))
        self.tabs.follow()
        self.tabs.close_requested.connect(traffic.opener.close)
        self.editor.pasted.connect(partial(traffic.paster.take, at_cursor=True))
        self.finder.closed.connect(lambda: self.views.currentWidget().setFocus())
        commands.edit.find.triggered.connect(self.finder.open)
        commands.edit.find_next.triggered.connect(lambda: self.finder.step(1))
        commands.edit.find_previous.triggered.connect(lambda: self.finder.step(-1))
        state.view_changed.connect(self._follow)
        state.documents_changed.connect(self._follow)

    def _follow(self) -> None:
        state, history = self._state, self._state.history
        if self._paged is not None and self._paged is not history:
            self._paged = None
            self.pages.set_source(None)
        self._worker.cancel()
        if state.view.mode is not Mode.PAGES:
            self._show(self.editor)
        elif history is None or history.document.format != "pdf":
            self._leave_pages()
        elif self._paged is history:
            self._show(self.pages)
        else:
            self._show(self.editor)
            opened = partial(self._show_pages, history)
            self._originals.run(
                Errand(self._worker, history, _open_pages, opened, self._leave_pages)
            )

    def _leave_pages(self) -> None:
        self._state.change_view(mode=Mode.HIGHLIGHT)

    def _show_pages(self, history: History, pages: Pages) -> None:
        self._paged = history
        self.pages.set_source(PageSource(self._renderer, pages))
        self._state.change_view(mode=Mode.PAGES)
        self._follow()

    def _show(self, view: Editor | PageView) -> None:
        """The reader's place carries over from one view to the other."""
        if view is not self.views.currentWidget():
            position = self.editor.place() if view is self.pages else self.pages.place()
            self.views.setCurrentWidget(view)
            view.setFocus()
            if position is not None:
                view.reveal(position)

    def _show_menu(self, view: Editor | PageView, point: QPoint) -> None:
        view.place_cursor(point)
        self.menu_requested.emit(view.viewport().mapToGlobal(point))


def _footer(commands: Commands) -> QWidget:
    view = commands.view
    finding = (commands.edit.find, view.previous_highlight, view.next_highlight)
    tools = (tool(view.outline), None, *map(tool, view.modes.values()), None, *map(tool, finding))
    return frame(row(*tools, spacing=2, margins=(6, 3, 6, 3)), "footer")


def _open_pages(original: bytes, password: str | None, progress: Progress) -> Pages:
    from engine.readers.pdf.pages import Pages

    return Pages(original, password)
