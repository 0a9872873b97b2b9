"""The parts of a book or report that fill whole pages and are not its text."""

import re
from collections.abc import Sequence

from engine.document import Kind
from engine.readers.pdf.lines import Paragraph, Style

PAGE_REFERENCE = re.compile(r",? \d{1,4}(?:[–-]\d{1,4})?[nf]{0,2},?$")
IMPRINT = re.compile(r"ISBN|©|[Aa]ll rights reserved|Все права защищены|ББК|Printed in")
NOTES = re.compile(r"(?:end ?)?notes|примечания|ескертулер|anmerkungen|notas", re.IGNORECASE)
FIRST_NOTE = re.compile(r"[1¹]\D")
FRONT_PAGES = 8


def mark_apparatus(pages: Sequence[list[Paragraph]], body: Style) -> None:
    for number, paragraphs in enumerate(pages):
        in_front = number < FRONT_PAGES < len(pages)
        if _is_index(paragraphs) or (in_front and _is_imprint(paragraphs, body)):
            for paragraph in paragraphs:
                if paragraph.style.size <= 1.3 * body.size:
                    paragraph.kind = Kind.FURNITURE
    _mark_endnotes([paragraph for paragraphs in pages for paragraph in paragraphs], body)


def _is_index(paragraphs: list[Paragraph]) -> bool:
    """Contents and indexes are pages of lines that end in page numbers."""
    lines = [line.text for paragraph in paragraphs for line in paragraph.lines]
    entries = sum(
        [
            line[-1] in "0123456789,nf"
            and bool(PAGE_REFERENCE.search(line[-14:].replace("\t", " ")))
            for line in lines
        ]
    )
    if entries < max(8, 0.45 * len(lines)):
        return False
    tables = sum(
        len(p.lines) for p in paragraphs if p.kind is Kind.TABLE and p.text.count("\t") > 1
    )
    sentences = sum(p.is_prose and p.text.endswith(".") for p in paragraphs)
    return 2 * tables < entries and sentences < 1


def _is_imprint(paragraphs: list[Paragraph], body: Style) -> bool:
    """A page of small or scattered print with several of a publisher's notices."""
    words = sum(paragraph.words for paragraph in paragraphs)
    if words > 400 or len({notice for p in paragraphs for notice in IMPRINT.findall(p.text)}) < 2:
        return False
    return not any(p.words > 60 and p.style.size >= body.size for p in paragraphs)


def _mark_endnotes(paragraphs: list[Paragraph], body: Style) -> None:
    """Numbered small print under a heading that says so, up to the next heading as large."""
    heading = None
    for index, paragraph in enumerate(paragraphs):
        if paragraph.kind is Kind.HEADING:
            if heading and paragraph.style.size >= heading.style.size:
                heading = None
            if NOTES.fullmatch(paragraph.text) and any(
                FIRST_NOTE.match(note.text)
                and (note.style.size < 0.95 * body.size or note.text[0] == "¹")
                for note in paragraphs[index + 1 : index + 6]
            ):
                heading = paragraph
        elif heading and paragraph.kind is Kind.BODY:
            paragraph.kind = Kind.FOOTNOTE
