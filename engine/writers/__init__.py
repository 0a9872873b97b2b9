"""The table of writers. Each module has `write(export, progress)`, and loads on first use."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath

from engine.document import Document
from engine.messages import Message, SkimlightError
from engine.progress import Progress
from engine.writers.export import Export, Layout, Written

__all__ = ["WRITERS", "Export", "Layout", "Writer", "Written"]


@dataclass(frozen=True)
class Writer:
    """A `binary` format is not for a terminal. One with no `extension` copies the original."""

    id: str
    name: Message
    extension: str
    module: str
    binary: bool = False

    @property
    def needs_original(self) -> bool:
        return not self.extension

    @property
    def whole_text(self) -> bool:
        """Whether it writes the whole text with highlights, from the text and not the original."""
        return self.module.startswith("full_")

    def refusal(self, document: Document) -> SkimlightError | None:
        """Why the writer cannot serve a document, if it cannot."""
        if not self.needs_original or document.format in ("pdf", "docx"):
            return None
        return SkimlightError(
            Message("Only a PDF or a Word (DOCX) file can be copied with highlights in it."),
            Message("Export the highlighted text as a web page or a Word document instead."),
        )

    def extension_for(self, document: Document) -> str:
        if self.needs_original and document.format == "docx":
            # Word refuses a file with macros, or a template, under the plain extension.
            suffix = PurePath(document.source).suffix.lower()
            return suffix if suffix in (".docm", ".dotx", ".dotm") else ".docx"
        return self.extension or f".{document.format}"

    def write(self, export: Export, progress: Progress) -> Written:
        progress.begin(Message("Writing…"))
        written: Written = import_module(f"{__name__}.{self.module}").write(export, progress)
        return written


WRITERS = {
    writer.id: writer
    for writer in (
        Writer("text", Message("Summary as plain text"), ".txt", "text"),
        Writer("markdown", Message("Summary as Markdown"), ".md", "markdown"),
        Writer("html", Message("Summary as a web page"), ".html", "html"),
        Writer("docx", Message("Summary as a Word document"), ".docx", "docx", binary=True),
        Writer("full-html", Message("Highlighted text as a web page"), ".html", "full_html"),
        Writer(
            "full-docx",
            Message("Highlighted text as a Word document"),
            ".docx",
            "full_docx",
            binary=True,
        ),
        Writer("original", Message("Highlighted copy of the original"), "", "original", True),
        Writer("csv", Message("Scores as a spreadsheet (CSV)"), ".csv", "csv"),
        Writer("json", Message("Text and scores for programs (JSON)"), ".json", "json"),
    )
}
