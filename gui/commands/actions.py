"""Actions that follow the state: each knows when it applies and whether it is switched on."""

from collections.abc import Callable, Iterable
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
        self._icons: dict[QAction, tuple[str, ...]] = {}
        for signal in (
            state.documents_changed,
            state.text_changed,
            state.settings_changed,
            state.summary_changed,
            state.view_changed,
            state.cursor_moved,
        ):
            signal.connect(self.follow)
        theme.changed.connect(self._dress)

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
            self._keep_to(lambda: action.setEnabled(bool(when())))
        if checked:
            self._keep_to(lambda: action.setChecked(checked()))
        if icon:
            self._icons[action] = (icon,) if isinstance(icon, str) else icon
            action.setIcon(self._theme.icon(*self._icons[action]))
        self._window.addAction(action)
        return action

    def view_switch(self, text: str, name: str, *keys: str, **options: Any) -> QAction:
        def is_on() -> bool:
            return getattr(self._state.view, name)

        def switch() -> None:
            self._state.change_view(**{name: not is_on()})

        return self.add(text, switch, *keys, checked=is_on, **options)

    def follow(self) -> None:
        for rule in self._rules:
            rule()

    def _keep_to(self, rule: Callable[[], object]) -> None:
        self._rules.append(rule)
        rule()

    def _dress(self) -> None:
        for action, names in self._icons.items():
            action.setIcon(self._theme.icon(*names))

    def _is_open(self) -> bool:
        return bool(self._state.histories)

    def _is_summarized(self) -> bool:
        return self._state.summary is not None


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
