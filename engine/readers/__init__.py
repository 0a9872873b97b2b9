"""The table of formats. Each module has `read(source, progress)`, and loads on first use."""

from dataclasses import dataclass, replace
from hashlib import sha256
from importlib import import_module
from pathlib import PurePath

from engine import limits
from engine.document import Document
from engine.messages import Message
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.signatures import identify
from engine.readers.source import Source, source_at


@dataclass(frozen=True)
class Format:
    id: str
    name: Message
    extensions: tuple[str, ...]
    module: str


FORMATS = {
    format.id: format
    for format in (
        Format("pdf", Message("PDF"), (".pdf",), "pdf"),
        Format("docx", Message("Word document"), (".docx", ".docm", ".dotx"), "docx"),
        Format("doc", Message("Word 97–2003 document"), (".doc",), "doc"),
        Format("odt", Message("OpenDocument text"), (".odt",), "odt"),
        Format("rtf", Message("Rich text"), (".rtf",), "rtf"),
        Format("epub", Message("EPUB book"), (".epub",), "epub"),
        Format("html", Message("Web page"), (".html", ".htm", ".xhtml"), "html"),
        Format("markdown", Message("Markdown"), (".md", ".markdown"), "markdown"),
        Format("pptx", Message("PowerPoint presentation"), (".pptx", ".ppsx"), "pptx"),
        Format("subtitles", Message("Subtitles"), (".srt", ".vtt"), "subtitles"),
        Format("eml", Message("Email message"), (".eml", ".mht", ".mhtml"), "eml"),
        Format("text", Message("Plain text"), (".txt",), "plain"),
    )
}


def read_file(path: str, progress: Progress, password: str | None = None) -> Document:
    """A document with words in it, or a SkimlightError that says why there is none."""
    return replace(read_source(source_at(path, progress, password), progress), source=path)


def read_source(source: Source, progress: Progress) -> Document:
    limits.check_size(source.name, len(source.data))
    if not source.data:
        raise refusals.empty(source.name)
    progress.begin(Message("Reading {name}…", name=source.name))
    with refusals.refusing_damage(source.name):
        format = FORMATS[identify(source, _named_format(source.name))]
    if format.id in ("text", "markdown", "subtitles", "html"):
        limits.check_undecoded(
            source.name, source.data, limits.TAGS if format.id == "html" else None
        )
    reader = import_module(f"{__name__}.{format.module}")
    with refusals.refusing_damage(source.name):
        document: Document = reader.read(source, progress)
    limits.check_words(source.name, [document.text])
    if not any(character.isalnum() for character in document.text):
        raise refusals.wordless(source.name)
    return replace(document, format=format.id, digest=sha256(source.data).hexdigest())


def read_pasted(text: str, html: str | None, progress: Progress) -> Document:
    """What the clipboard holds: formatted text if it has any structure, else plain."""
    from engine.readers.fragment import from_fragment

    name = Message("The pasted text")
    limits.check_words(name, [text])
    document = from_fragment(name, text, html, progress)
    limits.check_words(name, [document.text])
    return document


def _named_format(name: str) -> str | None:
    extension = PurePath(name).suffix.lower()
    return next((one.id for one in FORMATS.values() if extension in one.extensions), None)
