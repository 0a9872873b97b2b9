"""Where the commands stand in the menus."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from engine.writers import WRITERS
from gui.commands import Commands
from gui.commands.actions import Actions
from gui.preferences import Preferences
from gui.state import State
from gui.theme import Theme
from gui.translation import INTERFACE_LANGUAGES, literal, say
from gui.view import Notice

Entry = QAction | QMenu | None  # None is a separator


class Menus(Actions):
    recent_chosen = Signal(list)

    def __init__(
        self,
        window: QMainWindow,
        state: State,
        theme: Theme,
        preferences: Preferences,
        commands: Commands,
    ) -> None:
        super().__init__(window, state, theme)
        self._preferences, self._commands = preferences, commands
        self.recent = self._menu(self.tr("Open &recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        self.export = self._export_menu()
        self.languages = self._menu(self.tr("Language of the &text"))
        self.languages.aboutToShow.connect(self._list_languages)
        self.appearance = self._appearance_menu()
        self.interface = self._interface_menu()
        e, s = commands.edit, commands.summary
        self.context = self._menu(
            "",
            *(s.keep, s.drop, commands.view.why, None),
            *(s.only_selection, s.only_section, s.everything, None),
            *(e.undo, e.redo, None, e.cut, e.copy, e.paste, e.select_all),
        )
        for menu in self._main_menus(commands):
            window.menuBar().addMenu(menu)

    def _main_menus(self, commands: Commands) -> Iterator[QMenu]:
        f, x, e = commands.file, commands.export, commands.edit
        s, v = commands.summary, commands.view
        yield self._menu(
            self.tr("&File"),
            *(f.new, f.paste_new, f.open, self.recent, f.add_documents, f.folder, None),
            *(f.save, f.save_as, self.export, x.print, x.print_text, None, f.close, f.quit),
        )
        yield self._menu(
            self.tr("&Edit"),
            *(e.undo, e.redo, None, e.cut, e.copy, e.paste, e.select_all, None),
            *(x.copy, None, e.find, e.find_next, e.find_previous),
        )
        yield self._menu(
            self.tr("&Summary"),
            *(s.longer, s.shorter, None, s.keep, s.drop, s.clear_marks, None),
            *(s.only_selection, s.only_section, s.everything, None),
            *(self.languages, s.include, s.synonyms, None),
            *(s.pick, s.open_reference, s.open_keywords),
        )
        yield self._menu(
            self.tr("&View"),
            *(*v.modes.values(), None, v.next_highlight, v.previous_highlight, None),
            *(*v.panels, None, v.outline, v.why, v.next_part, None),
            *(v.zoom_in, v.zoom_out, v.zoom_reset, None, self.appearance, self.interface),
        )
        yield self._menu(self.tr("&Help"), commands.help.guide, commands.help.about)

    def _menu(self, title: str, *entries: Entry) -> QMenu:
        menu = QMenu(title, self._window)
        for entry in entries:
            if isinstance(entry, QMenu):
                menu.addMenu(entry)
            elif entry:
                menu.addAction(entry)
            else:
                menu.addSeparator()
        return menu

    def _options(
        self,
        names: dict[str, str],
        chosen: Callable[[], str],
        choose: Callable[[str], object],
    ) -> list[QAction]:
        def option(key: str) -> QAction:
            action = self.add(names[key], partial(choose, key), checked=lambda: chosen() == key)
            action.setData(key)
            return action

        return list(map(option, names))

    def _export_menu(self) -> QMenu:
        x, exports = self._commands.export, self._commands.export.formats
        of_text = [exports[writer.id] for writer in WRITERS.values() if writer.whole_text]
        of_scores = [exports["csv"], exports["json"]]
        others = (exports["original"], *of_text, *of_scores)
        of_summary = [action for action in exports.values() if action not in others]
        return self._menu(
            x.menu.text(),
            *(exports["original"], None, *of_summary, x.summary_pdf, None),
            *(*of_text, x.text_pdf, None, *of_scores),
        )

    def _list_languages(self) -> None:
        from engine.text.languages import LANGUAGES

        if self.languages.isEmpty():
            names = {code: say(language.name) for code, language in LANGUAGES.items()}
            options = self._options(
                {"": self.tr("Detect automatically"), **names},
                lambda: self._state.settings.reading.language or "",
                lambda code: self._state.change_reading(language=code or None),
            )
            self.languages.addActions(options)

    def _appearance_menu(self) -> QMenu:
        def choose(choice: str) -> None:
            self._preferences.put("theme", choice)
            self._theme.choose(choice)

        names = {
            "system": self.tr("As the system"),
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
        }
        options = self._options(names, lambda: self._theme.choice, choose)
        return self._menu(self.tr("&Appearance"), *options)

    def _interface_menu(self) -> QMenu:
        def choose(code: str) -> None:
            self._preferences.put("language", code)
            notice = self.tr("The language will change the next time you start Skimlight.")
            self._state.noticed.emit(Notice(notice))

        options = self._options(
            {"": self.tr("As the system"), **INTERFACE_LANGUAGES},
            partial(self._preferences.get, "language", ""),
            choose,
        )
        return self._menu(self.tr("Language of the &menus"), *options)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in self._preferences.recent:
            action = self.recent.addAction(
                literal(f"{Path(path).name}  ({Path(path).parent.name})")
            )
            action.triggered.connect(lambda _=False, path=path: self.recent_chosen.emit([path]))
        self.recent.addSeparator()
        forget = self.recent.addAction(self.tr("Clear this list"))
        forget.setEnabled(bool(self._preferences.recent))
        forget.triggered.connect(lambda: self._preferences.put("recent", []))
