"""The commands that steer the summary, and those that say what to judge it by."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from gui.commands.actions import Actions
from gui.files.standards import StandardsOpener
from gui.state import State
from gui.theme import Theme


class SummaryCommands(Actions):
    def __init__(
        self, window: QWidget, state: State, theme: Theme, standards: StandardsOpener
    ) -> None:
        super().__init__(window, state, theme)
        add, switch = self.add, self._reading_switch
        self.longer = add(self.tr("&Longer"), None, "Ctrl+.", when=self._is_summarized)
        self.shorter = add(self.tr("S&horter"), None, "Ctrl+,", when=self._is_summarized)
        self.keep = self._marker(self.tr("&Keep this sentence"), self.tr("Keep"), True, "Ctrl+K")
        self.drop = self._marker(self.tr("&Drop this sentence"), self.tr("Drop"), False, "Ctrl+D")
        self.clear_marks = add(
            self.tr("&Forget what I kept and dropped"),
            state.sentences.clear_marks,
            when=lambda: state.summary and (any(state.summary.marks) or state.settings.scope),
        )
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
        self.include = switch(self.tr("&Include what is set aside"), "include_set_aside")
        self.synonyms = switch(self.tr("Treat English s&ynonyms as one word"), "synonyms")
        self.pick = self.view_switch(
            self.tr("Judge by my own &picks"), "picking", when=self._is_open
        )
        self.open_reference = add(
            self.tr("Judge by a &written summary…"), standards.choose_reference, when=self._is_open
        )
        self.open_keywords = add(
            self.tr("Load a list of keyw&ords…"), standards.choose_keywords, when=self._is_open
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

    def _reading_switch(self, text: str, name: str) -> QAction:
        def is_on() -> bool:
            return getattr(self._state.settings.reading, name)

        def switch() -> None:
            self._state.change_reading(**{name: not is_on()})

        return self.add(text, switch, checked=is_on)

    def _is_in_section(self) -> bool:
        result, sentence = self._state.result, self._state.sentence
        return (
            result is not None
            and sentence is not None
            and result.analysis.section_of[sentence] >= 0
        )
