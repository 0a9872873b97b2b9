"""Everything that the reader can ask for, as actions that know when they apply."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from engine.writers import WRITERS, Writer
from gui.actions import Actions, Key
from gui.files.dialogs import ask_for_folder
from gui.files.exporting import Exporter
from gui.files.opening import Opener
from gui.files.originals import Originals
from gui.files.saving import Saver
from gui.help import About, Help
from gui.history import History
from gui.preferences import Preferences
from gui.state import State
from gui.theme import Theme
from gui.translation import say
from gui.view import Mode, Tab, View


class Commands(Actions):
    def __init__(
        self, window: QWidget, state: State, theme: Theme, preferences: Preferences
    ) -> None:
        super().__init__(window, state, theme)
        self._preferences = preferences
        self.saver = Saver(window, state, preferences)
        self.opener = Opener(window, state, preferences, self.saver)
        self.originals = Originals(window, state, preferences)
        self.exporter = Exporter(window, state, preferences, self.originals, self.saver)
        self._for_files()
        self._for_exports()
        self._for_editing()
        self._for_steering()
        self._for_viewing()
        self.follow()
        self.dress()

    def _for_files(self) -> None:
        add, opener, saver = self.add, self.opener, self.saver
        self.new = add(self.tr("&New"), opener.new, Key.New)
        self.open = add(self.tr("&Open…"), opener.choose, Key.Open, icon="open")
        self.add_documents = add(
            self.tr("&Add documents…"), partial(opener.choose, add=True), "Ctrl+Shift+O"
        )
        self.paste_new = add(
            self.tr("New from the clip&board"),
            self._paste_new,
            "Ctrl+Shift+V",
            icon="paste",
            short=self.tr("Paste"),
        )
        self.folder = add(self.tr("Summarize a &folder…"), self._choose_folder)
        self.save = add(self.tr("&Save work"), saver.save, Key.Save, when=self._is_open)
        self.save_as = add(
            self.tr("Save &work as…"), saver.save_as, "Ctrl+Shift+S", when=self._is_open
        )
        self.close = add(
            self.tr("&Close document"),
            lambda: opener.close(self._state.current),
            "Ctrl+W",
            when=self._is_open,
        )
        self.quit = add(self.tr("&Quit"), self._window.close, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.help = add(self.tr("&How to use Skimlight"), partial(Help, self._window), "F1")
        self.about = add(self.tr("&About Skimlight"), partial(About, self._window))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def _for_exports(self) -> None:
        add, exporter = partial(self.add, when=self._can_export), self.exporter
        exporter.worker.busy_changed.connect(self.follow)
        self.copy_summary = add(
            self.tr("Copy the su&mmary"),
            exporter.copy,
            "Ctrl+Shift+C",
            when=self._is_summarized,
            icon="copy",
            short=self.tr("Copy"),
        )
        self.export = add(self.tr("&Export"), None, icon="export")
        self.exports = {
            writer.id: add(
                f"{say(writer.name)}…",
                partial(exporter.save, writer),
                when=partial(self._can_write, writer),
            )
            for writer in WRITERS.values()
        }
        summary, whole = WRITERS["html"], WRITERS["full-html"]
        self.summary_pdf = add(self.tr("Summary as a PDF…"), partial(exporter.save_pdf, summary))
        self.text_pdf = add(
            self.tr("Highlighted text as a PDF…"), partial(exporter.save_pdf, whole)
        )
        self.print = add(
            self.tr("&Print the summary…"), partial(exporter.print, summary), Key.Print
        )
        self.print_text = add(
            self.tr("Print the &highlighted text…"), partial(exporter.print, whole)
        )

    def _for_editing(self) -> None:
        add, state = self.add, self._state
        self.undo = add(
            self.tr("&Undo"),
            partial(self._in_history, History.undo),
            Key.Undo,
            when=lambda: state.history and state.history.can_undo,
        )
        self.redo = add(
            self.tr("&Redo"),
            partial(self._in_history, History.redo),
            Key.Redo,
            "Ctrl+Y",
            "Ctrl+Shift+Z",
            when=lambda: state.history and state.history.can_redo,
        )
        self.cut = add(self.tr("Cu&t"), partial(_in_focus, "cut"), Key.Cut, when=self._is_open)
        self.copy = add(self.tr("&Copy"), partial(_in_focus, "copy"), Key.Copy, when=self._is_open)
        self.paste = add(
            self.tr("&Paste"),
            lambda: _in_focus("paste") if self._is_open() else self._paste_new(),
            Key.Paste,
        )
        self.select_all = add(
            self.tr("Select &all"),
            partial(_in_focus, "selectAll"),
            Key.SelectAll,
            when=self._is_open,
        )
        self.find = add(self.tr("&Find…"), None, Key.Find, when=self._is_open, icon="find")
        self.find_next = add(self.tr("Find &next"), None, Key.FindNext, when=self._is_open)
        self.find_previous = add(
            self.tr("Find pre&vious"), None, Key.FindPrevious, when=self._is_open
        )

    def _for_steering(self) -> None:
        add, state = self.add, self._state
        self.keep = self._marker(self.tr("&Keep this sentence"), self.tr("Keep"), True, "Ctrl+K")
        self.drop = self._marker(self.tr("&Drop this sentence"), self.tr("Drop"), False, "Ctrl+D")
        self.clear_marks = add(
            self.tr("&Forget what I kept and dropped"),
            state.sentences.clear_marks,
            when=lambda: state.summary and (any(state.summary.marks) or state.settings.scope),
        )
        self.longer = add(self.tr("&Longer"), None, "Ctrl+.", when=self._is_summarized)
        self.shorter = add(self.tr("S&horter"), None, "Ctrl+,", when=self._is_summarized)
        self.only_selection = add(
            self.tr("Summarize only the &selection"),
            state.sentences.limit_to_selection,
            when=lambda: state.selection[0] != state.selection[1],
        )
        self.only_section = add(
            self.tr("Summarize only this sectio&n"),
            lambda: state.sentences.limit_to_section(state.sentence or 0),
            when=self._is_in_section,
        )
        self.everything = add(
            self.tr("Summarize &everything"),
            partial(state.change, scope=None),
            when=lambda: state.settings.scope,
        )
        self.include = self.reading_switch(
            self.tr("&Include what is set aside"), "include_set_aside"
        )
        self.synonyms = self.reading_switch(
            self.tr("Treat English s&ynonyms as one word"), "synonyms"
        )
        self.pick = self.view_switch(
            self.tr("Judge by my own &picks"), "picking", when=self._is_open
        )
        self.open_reference = add(
            self.tr("Judge by a &written summary…"),
            self.opener.choose_reference,
            when=self._is_open,
        )
        self.open_keywords = add(
            self.tr("Load a list of keyw&ords…"),
            self.opener.choose_keywords,
            when=self._is_open,
        )

    def _for_viewing(self) -> None:
        add, state = self.add, self._state
        self.modes = {
            Mode.HIGHLIGHT: self.choice(self.tr("&Highlight"), "Ctrl+1", mode=Mode.HIGHLIGHT),
            Mode.FADE: self.choice(self.tr("&Fade the rest"), "Ctrl+2", mode=Mode.FADE),
            Mode.PAGES: self.choice(
                self.tr("&Pages"),
                "Ctrl+3",
                mode=Mode.PAGES,
                when=lambda: state.document.format == "pdf",
            ),
        }
        self.layouts = (
            self.choice(self.tr("Paragraphs"), bullets=False),
            self.choice(self.tr("Bullets"), bullets=True),
        )
        names = (
            self.tr("Summary"),
            self.tr("Scores"),
            self.tr("Missing"),
            self.tr("Quality"),
            self.tr("Compare"),
        )
        self.panels = [self.choice(names[tab], f"Alt+{tab + 1}", panel=tab) for tab in Tab]
        self.outline = self.view_switch(self.tr("&Outline"), "outline", "F9", icon="outline")
        self.why = self.view_switch(
            self.tr("&Why this sentence?"), "why", "Ctrl+I", icon=("right", "down")
        )
        self.next_highlight = add(
            self.tr("&Next highlight"),
            partial(state.sentences.go_to_pick, forwards=True),
            "F8",
            when=self._is_summarized,
            icon="down",
        )
        self.previous_highlight = add(
            self.tr("P&revious highlight"),
            partial(state.sentences.go_to_pick, forwards=False),
            "Shift+F8",
            when=self._is_summarized,
            icon="up",
        )
        self.zoom_in = add(self.tr("Zoom &in"), partial(self._zoom, 1), Key.ZoomIn, "Ctrl+=")
        self.zoom_out = add(self.tr("Zoom o&ut"), partial(self._zoom, -1), Key.ZoomOut)
        self.zoom_reset = add(
            self.tr("Norma&l size"), partial(state.change_view, zoom=View().zoom), "Ctrl+0"
        )

    def _marker(self, text: str, short: str, keep: bool, key: str) -> QAction:
        """Asked for a second time, it takes its mark away again."""

        def is_marked() -> bool:
            return state.sentence is not None and state.sentences.mark_of(state.sentence) is keep

        state = self._state
        return self.add(
            text,
            lambda: state.sentences.mark_selection(None if is_marked() else keep),
            key,
            when=lambda: state.sentence is not None or (not state.fresh and self._is_open()),
            checked=is_marked,
            short=short,
        )

    def _in_history(self, act: Callable[[History], None]) -> None:
        if self._state.history:
            act(self._state.history)

    def _is_open(self) -> bool:
        return bool(self._state.histories)

    def _is_summarized(self) -> bool:
        return self._state.summary is not None

    def _is_in_section(self) -> bool:
        result, sentence = self._state.result, self._state.sentence
        return (
            result is not None
            and sentence is not None
            and result.analysis.section_of[sentence] >= 0
        )

    def _can_export(self) -> bool:
        """A second export would cancel the one that is being written."""
        return self._is_summarized() and not self.exporter.busy

    def _can_write(self, writer: Writer) -> bool:
        return self._can_export() and not writer.refusal(self._state.document)

    def _paste_new(self) -> None:
        self.opener.take(QGuiApplication.clipboard().mimeData())

    def _choose_folder(self) -> None:
        title = self.tr("Summarize a folder")
        if folder := ask_for_folder(self._window, title, self._preferences.folder):
            self.opener.open([folder])

    def _zoom(self, steps: int) -> None:
        self._state.change_view(zoom=self._state.view.zoomed(steps))


def _in_focus(method: str) -> None:
    """Cut, copy, paste and select in whichever text has the keyboard."""
    getattr(QApplication.focusWidget(), method, lambda: None)()
