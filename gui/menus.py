"""Where the commands stand in the menus."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from engine.writers import WRITERS
from gui.commands import Commands
from gui.preferences import Preferences
from gui.state import State
from gui.theme import Theme
from gui.translation import INTERFACE_LANGUAGES, literal, say
from gui.view import Notice

Entry = QAction | QMenu | None  # None is a separator


class Menus(QObject):
    def __init__(
        self,
        window: QMainWindow,
        state: State,
        theme: Theme,
        preferences: Preferences,
        commands: Commands,
    ) -> None:
        super().__init__(window)
        self._window, self._state, self._theme = window, state, theme
        self._preferences, self._commands = preferences, commands
        self.recent = self._menu(self.tr("Open &recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        self.export = self._export_menu()
        self.languages = self._menu(self.tr("Language of the &text"))
        self.languages.aboutToShow.connect(self._list_languages)
        self.appearance = self._appearance_menu()
        self.interface = self._interface_menu()
        c = commands
        self.context = self._menu(
            "",
            *(c.keep, c.drop, c.why, None),
            *(c.only_selection, c.only_section, c.everything, None),
            *(c.undo, c.redo, None, c.cut, c.copy, c.paste, c.select_all),
        )
        for menu in (
            self._menu(
                self.tr("&File"),
                *(c.new, c.paste_new, c.open, self.recent, c.add_documents, c.folder, None),
                *(c.save, c.save_as, self.export, c.print, c.print_text, None, c.close, c.quit),
            ),
            self._menu(
                self.tr("&Edit"),
                *(c.undo, c.redo, None, c.cut, c.copy, c.paste, c.select_all, None),
                *(c.copy_summary, None, c.find, c.find_next, c.find_previous),
            ),
            self._menu(
                self.tr("&Summary"),
                *(c.longer, c.shorter, None, c.keep, c.drop, c.clear_marks, None),
                *(c.only_selection, c.only_section, c.everything, None),
                *(self.languages, c.include, c.synonyms, None),
                *(c.pick, c.open_reference, c.open_keywords),
            ),
            self._menu(
                self.tr("&View"),
                *(*c.modes.values(), None, c.next_highlight, c.previous_highlight, None),
                *(*c.panels, None, c.outline, c.why, None),
                *(c.zoom_in, c.zoom_out, c.zoom_reset, None, self.appearance, self.interface),
            ),
            self._menu(self.tr("&Help"), c.help, c.about),
        ):
            window.menuBar().addMenu(menu)
        commands.follow()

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
            action = self._commands.add(
                names[key], partial(choose, key), checked=lambda: chosen() == key
            )
            action.setData(key)
            return action

        return list(map(option, names))

    def _export_menu(self) -> QMenu:
        c, exports = self._commands, self._commands.exports
        of_text = [exports[writer.id] for writer in WRITERS.values() if writer.whole_text]
        of_scores = [exports["csv"], exports["json"]]
        others = (exports["original"], *of_text, *of_scores)
        of_summary = [action for action in exports.values() if action not in others]
        return self._menu(
            c.export.text(),
            *(exports["original"], None, *of_summary, c.summary_pdf, None),
            *(*of_text, c.text_pdf, None, *of_scores),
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
            self._commands.follow()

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
            action.triggered.connect(lambda _=False, path=path: self._commands.opener.open([path]))
        self.recent.addSeparator()
        forget = self.recent.addAction(self.tr("Clear this list"))
        forget.setEnabled(bool(self._preferences.recent))
        forget.triggered.connect(lambda: self._preferences.put("recent", []))
