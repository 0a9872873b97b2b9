"""Focus: the document's key phrases as chips, and a place to type other words."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QToolButton, QWidget

from engine.progress import Progress
from gui.controls.parts import column, label, row
from gui.panels.panel import WorkingPanel
from gui.state import TYPING_PAUSE_MS, State
from gui.theme import ICONS
from gui.translation import literal, tip

if TYPE_CHECKING:
    from engine.selection import Summary

CHIPS = 12
CHIP_ROWS = 2
CHIP_WIDTH = 170
GAP = 5


class Chips(QWidget):
    """As many as fit in two rows."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QToolButton] = {}
        self._chip_height = self.fontMetrics().height() + 8
        self.setFixedHeight(CHIP_ROWS * (self._chip_height + GAP) - GAP)

    def offer(self, phrases: list[str], toggle: Callable[[str], object]) -> None:
        for chip in self.buttons.values():
            chip.hide()
            chip.deleteLater()
        self.buttons = {}
        for phrase in phrases:
            chip = QToolButton(self)
            chip.setCheckable(True)
            short = self.fontMetrics().elidedText(phrase, Qt.TextElideMode.ElideRight, CHIP_WIDTH)
            chip.setText(literal(short))
            chip.setToolTip(
                tip(self.tr("Put sentences about “{words}” first").format(words=phrase))
            )
            chip.setProperty("role", "chip")
            chip.clicked.connect(partial(toggle, phrase))
            self.buttons[phrase] = chip
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        used = [0] * CHIP_ROWS
        for chip in self.buttons.values():
            chip.ensurePolished()
            chip.resize(chip.sizeHint().width(), self._chip_height)
            line = next((n for n, x in enumerate(used) if x + chip.width() <= self.width()), None)
            chip.setVisible(line is not None)
            if line is not None:
                chip.move(used[line], line * (chip.height() + GAP))
                used[line] += chip.width() + GAP


class FocusPanel(WorkingPanel):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._offered = False
        self.words = QLineEdit(placeholderText=self.tr("words you care about"))
        self.words.setAccessibleName(self.tr("Focus words"))
        # Qt's own button for this searches the desktop's icon themes, which holds up the start.
        self.forget = self.words.addAction(
            QIcon(str(ICONS / "dismiss.svg")), QLineEdit.ActionPosition.TrailingPosition
        )
        self.forget.setText(self.tr("Clear the focus"))
        self.forget.setVisible(False)
        self.forget.triggered.connect(lambda: self._set_words(""))
        self.words.textChanged.connect(lambda text: self.forget.setVisible(bool(text)))
        self.chips = Chips()
        heading = row(label(self.tr("Focus"), "strong", wrap=False), self.words, spacing=10)
        self.setLayout(column(heading, self.chips, spacing=8, margins=(14, 10, 14, 10)))
        self.setProperty("role", "footer")
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._apply)
        self.words.textEdited.connect(lambda: self._pause.start())
        self.words.returnPressed.connect(self._apply)
        state.settings_changed.connect(self._follow)
        state.documents_changed.connect(self._forget_other_documents)

    def refresh(self) -> None:
        if not self._offered:
            super().refresh()

    def job(self, summary: Summary) -> Callable[[Progress], Iterator[list[str]]]:
        def phrases(progress: Progress) -> Iterator[list[str]]:
            from engine.key_phrases import key_phrases

            yield key_phrases(summary.analysis, CHIPS, progress)

        return phrases

    def take(self, result: list[str]) -> None:
        self._offered = True
        if result != list(self.chips.buttons):
            self.chips.offer(result, self._toggle)
            self._follow()

    def clear(self) -> None:
        """The old phrases are still fair words to focus on, and stay until the new ones come."""
        self._offered = False
        self.invalidate()

    def _forget_other_documents(self) -> None:
        if self.state.summary is None:
            self.chips.offer([], self._toggle)

    def _phrases(self) -> list[str]:
        return [part.strip() for part in self.words.text().split(", ") if part.strip()]

    def _toggle(self, phrase: str, *_: object) -> None:
        others = [one for one in self._phrases() if one != phrase]
        self._set_words(", ".join(others if others != self._phrases() else [*others, phrase]))

    def _set_words(self, words: str) -> None:
        self.words.setText(words)
        self._apply()

    def _apply(self) -> None:
        self._pause.stop()
        self.state.change(focus=self.words.text())

    def _follow(self) -> None:
        if not self._pause.isActive() and self.words.text() != self.state.settings.focus:
            self.words.setText(self.state.settings.focus)
        for phrase, chip in self.chips.buttons.items():
            chip.setChecked(phrase in self._phrases())
