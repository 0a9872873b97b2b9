"""Word documents.

An Origin's part is the number of a paragraph in `WordFile.paragraphs`, and its offset counts
through the text of that paragraph's `pieces`, each of which knows its run.
"""

from contextlib import suppress

from engine.document import Block, Document, Kind, Origin
from engine.messages import Message, SkimlightError
from engine.progress import Progress
from engine.readers import read_source
from engine.readers.docx.lists import Numbering
from engine.readers.docx.parts import WordFile
from engine.readers.docx.runs import UNSEEN, ParagraphText
from engine.readers.finishing import back_matter, finished, set_aside
from engine.readers.numbering import WordLists
from engine.readers.package import Element, attribute, children, local
from engine.readers.paragraphs import join, paragraph_blocks
from engine.readers.source import Source
from engine.readers.tables import table_blocks


def read(source: Source, progress: Progress) -> Document:
    file = WordFile(source, progress)
    story = _Story(file, progress)
    blocks = story.blocks(file.body)
    cited = [
        one for one in file.notes if (local(one.tag), attribute(one, "id")) in story.cited_notes
    ]
    notes = [block for note in cited for block in story.blocks(note)]
    blocks += back_matter(notes, [block for part in file.margins for block in story.blocks(part)])
    remark = Message("Documents inserted in this one and not read: {count}", count=story.unread)
    return finished(blocks, progress, [remark] if story.unread else [])


class _Story:
    """Reads paragraphs in order, since list numbers depend on all that came before."""

    def __init__(self, file: WordFile, progress: Progress) -> None:
        self._file = file
        self._progress = progress
        self._lists = WordLists(Numbering(file.numbering, file.styles).define)
        self._numbers = {paragraph: number for number, paragraph in enumerate(file.paragraphs)}
        self.unread = 0
        self.cited_notes: set[tuple[str, str]] = set()

    def blocks(self, container: Element) -> list[Block]:
        found: list[Block] = []
        unended: list[Block] = []
        for child in container:
            name = local(child.tag)
            if name == "p" and child in self._numbers:
                found += self._paragraph(child, unended)
            elif name == "tbl":
                found += self._table(child)
            elif name == "altChunk":
                found += self._imported(attribute(child, "id"))
            elif name == "sdt" and _holds_contents(child):
                found += set_aside(self.blocks(child), Kind.FURNITURE)
            elif name not in UNSEEN:
                found += self.blocks(child)
        return found + paragraph_blocks(join(unended, "")) if unended else found

    def _paragraph(self, paragraph: Element, unended: list[Block]) -> list[Block]:
        """A paragraph whose end mark was deleted waits in `unended`, to open the next one."""
        if not (len(paragraph) or unended):  # blank lines are often typed for spacing
            return []
        number = self._numbers[paragraph]
        self._progress.step(number, len(self._numbers))
        content = ParagraphText(paragraph, self._file.styles)
        style, text = content.style, content.text
        self.cited_notes.update(content.notes)
        is_ended = not content.runs_on
        label = self._lists.label(style) if is_ended else ""
        if text:
            origins = (Origin(0, len(text), number, 0),)
            unended.append(Block(text, style.kind, style.level, False, origins))
        found = []
        if is_ended and unended:
            raw = join(unended, "")
            if len(unended) > 1:
                raw = raw._replace(kind=style.kind, level=style.level)
            found = paragraph_blocks(raw, label, bold=content.bold)
            unended.clear()
        for box in content.boxes:
            found += self.blocks(box)
        return found

    def _imported(self, link: str) -> list[Block]:
        """Some exporters store the text as a web page inside the file, for Word to convert."""
        part = self._file.links[link][1]
        data = self._file.package.markup(part)
        if not data.startswith(b"PK"):
            with suppress(SkimlightError):
                imported = read_source(Source(part, data), self._progress)
                return [block._replace(origins=()) for block in imported.blocks]
        self.unread += 1
        return []

    def _table(self, table: Element) -> list[Block]:
        rows = [
            row for row in _within(table, "tr") if "del" not in children(children(row).get("trPr"))
        ]
        return table_blocks([[self.blocks(cell) for cell in _within(row, "tc")] for row in rows])


def _within(parent: Element, name: str) -> list[Element]:
    """Rows or cells, which content controls may wrap."""
    found = []
    for child in parent:
        if local(child.tag) == name:
            found.append(child)
        elif local(child.tag) in ("sdt", "sdtContent", "customXml"):
            found += _within(child, name)
    return found


def _holds_contents(control: Element) -> bool:
    return attribute(control.find("{*}sdtPr//{*}docPartGallery"), "val") == "Table of Contents"
