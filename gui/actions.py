"""Actions that follow the state: each knows when it applies and whether it is switched on."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from gui.state import State
from gui.theme import Theme

Key = QKeySequence.StandardKey


class Actions(QObject):
    def __init__(self, window: QWidget, state: State, theme: Theme) -> None:
        super().__init__(window)
        self._window, self._state, self._theme = window, state, theme
        self._rules: list[Callable[[], object]] = []
        self._icons: dict[QAction, str | tuple[str, str]] = {}
        for signal in (
            state.documents_changed,
            state.text_changed,
            state.settings_changed,
            state.summary_changed,
            state.view_changed,
            state.cursor_moved,
        ):
            signal.connect(self.follow)
        theme.changed.connect(self.dress)

    def add(
        self,
        text: str,
        act: Callable[[], object] | None,
        *keys: str | Key,
        when: Callable[[], object] | None = None,
        checked: Callable[[], bool] | None = None,
        icon: str | tuple[str, str] = "",
        short: str = "",
    ) -> QAction:
        """`when` says whether it applies just now, and `short` is its name on a button.

        Two icons are for when it is off and when it is on.
        """
        action = QAction(text, self, checkable=checked is not None, iconVisibleInMenu=False)
        action.setShortcuts(_bindings(keys))
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{action.iconText()} ({shortcut})" if shortcut else action.iconText())
        if short:
            action.setIconText(short)
        if act:
            action.triggered.connect(lambda: act())
            action.triggered.connect(self.follow)
        if when:
            self._rules.append(lambda: action.setEnabled(bool(when())))
        if checked:
            self._rules.append(lambda: action.setChecked(checked()))
        if icon:
            self._icons[action] = icon
        self._window.addAction(action)
        return action

    def choice(
        self, text: str, *keys: str, when: Callable[[], object] | None = None, **view: Any
    ) -> QAction:
        """One of several values that a part of the view can have."""
        state, ((name, value),) = self._state, view.items()
        choose = partial(state.change_view, **view)
        return self.add(
            text, choose, *keys, when=when, checked=lambda: getattr(state.view, name) == value
        )

    def view_switch(self, text: str, name: str, *keys: str, **options: Any) -> QAction:
        def is_on() -> bool:
            return getattr(self._state.view, name)

        def switch() -> None:
            self._state.change_view(**{name: not is_on()})

        return self.add(text, switch, *keys, checked=is_on, **options)

    def reading_switch(self, text: str, name: str) -> QAction:
        def is_on() -> bool:
            return getattr(self._state.settings.reading, name)

        def switch() -> None:
            self._state.change_reading(**{name: not is_on()})

        return self.add(text, switch, checked=is_on)

    def follow(self) -> None:
        for rule in self._rules:
            rule()

    def dress(self) -> None:
        for action, names in self._icons.items():
            action.setIcon(self._theme.icon(*((names,) if isinstance(names, str) else names)))


def _bindings(keys: Iterable[str | Key]) -> list[QKeySequence]:
    """Each once, since Qt ignores a shortcut that is given twice."""
    bindings = {
        binding.toString(): binding
        for key in keys
        for binding in (
            QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]
        )
    }
    return list(bindings.values())
