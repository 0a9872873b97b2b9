"""The commands that copy, export and print."""

from functools import partial

from PySide6.QtWidgets import QWidget

from engine.writers import WRITERS, Writer
from gui.commands.actions import Actions, Key
from gui.files.exporting import Exporter
from gui.state import State
from gui.theme import Theme
from gui.translation import say


class ExportCommands(Actions):
    def __init__(self, window: QWidget, state: State, theme: Theme, exporter: Exporter) -> None:
        super().__init__(window, state, theme)
        self._exporter = exporter
        exporter.worker.busy_changed.connect(self.follow)
        add = partial(self.add, when=self._can_export)
        self.copy = add(
            self.tr("Copy the su&mmary"),
            exporter.copy,
            "Ctrl+Shift+C",
            when=self._is_summarized,
            icon="copy",
            short=self.tr("Copy"),
        )
        self.menu = add(self.tr("&Export"), None, icon="export")
        self.formats = {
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

    def _can_export(self) -> bool:
        """A second export would cancel the one that is being written."""
        return self._is_summarized() and not self._exporter.busy

    def _can_write(self, writer: Writer) -> bool:
        return self._can_export() and not writer.refusal(self._state.document)
