"""One summary for each file in a folder."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from engine.folders import Outcome, summarize_folder
from engine.job import Job
from engine.messages import Message, PasswordError, SkimlightError
from engine.writers import WRITERS
from gui.controls.length import LengthControl
from gui.controls.method_picker import MethodPicker
from gui.controls.parts import ShareBar, button, column, label, row
from gui.files.dialogs import ask_for_folder
from gui.preferences import lasting
from gui.state import State
from gui.translation import interface_language, say, say_in, tip, whole, writes_decimal_comma
from gui.worker import Worker


class FolderDialog(QDialog):
    _file_done = Signal(object)

    def __init__(self, parent: QWidget, state: State, paths: Sequence[str]) -> None:
        super().__init__(parent)
        self._state, self._paths = state, paths
        self._written = self._failed = 0
        self.worker = Worker(self)
        self.method, self.length = MethodPicker(state), LengthControl(state)
        self.format = QComboBox()
        for writer in WRITERS.values():
            self.format.addItem(say(writer.name), writer.id)
        self.format.setCurrentIndex(self.format.findData("docx"))
        first = Path(paths[0])
        folder = first if len(paths) == 1 else first.parent
        self.destination = QLineEdit(str(folder / self.tr("Summaries")))
        self.destination.setAccessibleName(self.tr("Folder for the summaries"))
        self.bar = ShareBar(self.tr("Progress"))
        self.status = label(role="strong")
        self.skipped = QListWidget()
        self.skipped.setWordWrap(True)
        self.skipped.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.skipped.setAccessibleName(self.tr("What was skipped, and why"))
        self.start = button(self.tr("Summarize"), self._start, "primary")
        self.stop = button(self.tr("Close"), self.reject)
        self.reveal = button(self.tr("Show the summaries"), self._reveal, "link")
        self._arrange()
        self._file_done.connect(self._note, Qt.ConnectionType.QueuedConnection)
        self.worker.progressed.connect(self._show_progress)
        self.worker.busy_changed.connect(self._follow)
        self.finished.connect(self.worker.close)
        self._follow()

    def reject(self) -> None:
        """While it runs, Cancel and Escape stop the run and leave its list to be read."""
        if self.worker.busy:
            self.worker.cancel()
            self._count(self.tr("Stopped."))
        else:
            super().reject()

    def _arrange(self) -> None:
        form = QFormLayout(verticalSpacing=10)
        form.addRow(self.tr("Files in"), label(", ".join(Path(p).name for p in self._paths[:5])))
        form.addRow(self.tr("Method"), self.method)
        form.addRow(self.tr("Length"), self.length)
        form.addRow(self.tr("&Format"), self.format)
        form.addRow(
            self.tr("Save in"), row(self.destination, button(self.tr("Choose…"), self._choose))
        )
        buttons = row(self.reveal, None, self.start, self.stop)
        parts = (form, self.bar, self.status, self.skipped, buttons)
        self.setLayout(column(*parts, spacing=12, margins=(20, 20, 20, 16)))
        self.setWindowTitle(self.tr("Summarize a folder"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.start.setDefault(True)
        self.resize(660, 500)

    def _choose(self) -> None:
        start = Path(self.destination.text()).parent
        if folder := ask_for_folder(self, self.tr("Folder for the summaries"), start):
            self.destination.setText(folder)

    def _start(self) -> None:
        if not Path(self.destination.text()).is_absolute():
            self.status.setText(self.tr("Choose a folder for the summaries first."))
            return
        self._written = self._failed = 0
        self.skipped.clear()
        job = Job(
            lasting(self._state.settings),
            self.format.currentData(),
            self._state.view.layout,
            translate=partial(say_in, interface_language()),
            decimal_comma=writes_decimal_comma(),
        )
        run = partial(
            summarize_folder,
            self._paths,
            self.destination.text(),
            job,
            inputs=self._state.originals,
            report=self._file_done.emit,
        )
        self.worker.start(run, lambda _: self._count(self.tr("Finished.")), self._fail)

    def _note(self, outcome: Outcome) -> None:
        if error := outcome.error:
            alone = self.tr("Open it by itself to enter the password.")
            advice = alone if isinstance(error, PasswordError) else say(error.advice)
            line = self.tr("Skipped: {reason}"), f"{say(error.headline)} {advice}"
            self.skipped.insertItem(self._failed, _item(outcome.source, *line))
            self._failed += 1
        else:
            self._written += 1
            if outcome.notes:
                line = self.tr("Note: {reason}"), " ".join(map(say, outcome.notes))
                self.skipped.addItem(_item(outcome.source, *line))
        if self.worker.busy:
            self._count("")

    def _count(self, ending: str) -> None:
        counts = self.tr("Summarized: {done}. Skipped: {skipped}.").format(
            done=whole(self._written), skipped=whole(self._failed)
        )
        self.status.setText(f"{ending} {counts}".strip())

    def _fail(self, error: SkimlightError) -> None:
        self.status.setText(f"{say(error.headline)} {say(error.advice)}")

    def _show_progress(self, stage: Message, share: float) -> None:
        self.bar.show_share(share)

    def _follow(self) -> None:
        busy = self.worker.busy
        for widget in (self.start, self.method, self.length, self.format, self.destination):
            widget.setEnabled(not busy)
        self.bar.setVisible(busy)
        self.stop.setText(self.tr("Cancel") if busy else self.tr("Close"))
        self.reveal.setVisible(not busy and self._written > 0)

    def _reveal(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self.destination.text()))


def _item(source: str, wording: str, reason: str) -> QListWidgetItem:
    """Most of what the engine says names the file already."""
    name = Path(source).name
    item = QListWidgetItem(wording.format(reason=reason if name in reason else f"{name}. {reason}"))
    item.setToolTip(tip(source))
    return item
