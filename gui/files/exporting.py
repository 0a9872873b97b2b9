"""Taking the result away: the clipboard, files and the printer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QWidget

from engine.files import write_file
from engine.messages import Message
from engine.progress import Progress
from engine.writers import WRITERS, Export, Writer, Written
from gui.files.dialogs import ask_where_to_save
from gui.files.originals import Errand, Originals
from gui.files.saving import Saver
from gui.preferences import Preferences
from gui.state import State
from gui.translation import say, writes_decimal_comma
from gui.view import Notice
from gui.worker import Worker

if TYPE_CHECKING:
    from engine.selection import Summary

WITH_MEASURES = ("csv", "json")


class Exporter(QObject):
    def __init__(
        self,
        window: QWidget,
        state: State,
        preferences: Preferences,
        originals: Originals,
        saver: Saver,
    ) -> None:
        super().__init__(window)
        self._window, self._state = window, state
        self._preferences, self._originals = preferences, originals
        self._saver = saver
        self.worker = Worker(self)
        self.worker.failed.connect(state.report)
        self._copier = Worker(self)

    @property
    def busy(self) -> bool:
        return self.worker.busy or self._state.awaited

    def copy(self) -> None:
        def write(export: Export, progress: Progress) -> list[str]:
            return [
                WRITERS[kind].write(export, progress).data.decode() for kind in ("text", "html")
            ]

        self._with_export(lambda export: self._copier.start(partial(write, export), self._copied))

    def save(self, writer: Writer) -> None:
        highlighted = writer.needs_original or writer.whole_text
        extension = writer.extension_for(self._state.document)
        if path := self._ask(say(writer.name), extension, highlighted):
            self._with_export(partial(self._save, writer, path))

    def save_pdf(self, writer: Writer) -> None:
        """What an HTML writer gives, as a PDF."""
        from gui.files.printing import as_pdf

        def write(export: Export, progress: Progress) -> Written:
            return Written(as_pdf(writer.write(export, progress).data))

        if path := self._ask("PDF", ".pdf", writer.whole_text):
            self._with_export(lambda export: self._store(path, partial(write, export)))

    def print(self, writer: Writer) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        from gui.files.printing import as_pdf, print_html

        def send(export: Export, progress: Progress) -> None:
            html = writer.write(export, progress).data
            if path := printer.outputFileName():  # printing to a file must not cost an original
                write_file(path, as_pdf(html), sources)
            else:
                print_html(html, printer)

        printer, sources = QPrinter(QPrinter.PrinterMode.HighResolution), self._sources()
        dialog = QPrintDialog(printer, self._window)
        if dialog.exec():
            self._with_export(
                lambda export: self.worker.start(partial(send, export), self._printed)
            )
        dialog.deleteLater()

    def _with_export(self, use: Callable[[Export], object]) -> None:
        def make(summary: Summary) -> None:
            use(
                Export(
                    summary,
                    state.settings.method,
                    layout=state.view.layout,
                    translate=say,
                    decimal_comma=writes_decimal_comma(),
                    document=state.shown,
                )
            )

        state = self._state
        state.with_summary(make)

    def _ask(self, kind: str, extension: str, highlighted: bool) -> str | None:
        source = self._state.document.source
        pattern = self.tr("{name} (highlighted)") if highlighted else self.tr("{name} (summary)")
        name = pattern.format(name=Path(source).stem or self.tr("Untitled")) + extension
        folder = Path(source).parent if source else self._preferences.folder
        return ask_where_to_save(self._window, self.tr("Export"), folder / name, kind)

    def _save(self, writer: Writer, path: str, export: Export) -> None:
        standards, history = self._state.standards, self._state.history

        def write(progress: Progress) -> Written:
            from engine.evaluation import evaluate

            wanted = writer.id in WITH_MEASURES
            measures = evaluate(export.summary, standards, progress) if wanted else {}
            return writer.write(replace(export, measures=measures), progress)

        def highlight(original: bytes, password: str | None, progress: Progress) -> Written:
            return writer.write(replace(export, original=original, password=password), progress)

        def store(written: Written) -> None:
            self._store(path, lambda _: written)

        if writer.needs_original and history:
            self._originals.run(Errand(self.worker, history, highlight, store))
        else:
            self._store(path, write)

    def _store(self, path: str, write: Callable[[Progress], Written]) -> None:
        def job(progress: Progress) -> tuple[Message, ...]:
            written = write(progress)
            progress.check()
            write_file(path, written.data, sources)
            return written.notes

        sources = self._sources()
        self.worker.start(job, partial(self._saved, path))

    def _sources(self) -> list[str]:
        return [*self._state.originals, self._saver.path]

    def _saved(self, path: str, notes: tuple[Message, ...]) -> None:
        saved = self.tr("Saved {name}.").format(name=Path(path).name)
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
        advice = " ".join(map(say, notes))
        self._state.noticed.emit(Notice(saved, advice, button=self.tr("Open it"), act=show))

    def _copied(self, texts: list[str]) -> None:
        data = QMimeData()
        data.setText(texts[0])
        data.setHtml(texts[1])
        QGuiApplication.clipboard().setMimeData(data)
        self._state.announced.emit(self.tr("The summary is copied."))

    def _printed(self, _: None) -> None:
        self._state.announced.emit(self.tr("Sent to the printer."))
