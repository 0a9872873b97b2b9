"""Word documents.

An Origin's part is the number of a paragraph in `WordFile.paragraphs`, and its offset counts
through the text of that paragraph's `pieces`, each of which knows its run.
"""

from collections.abc import Sequence
from contextlib import suppress

from engine.document import Block, Document, Kind, Origin
from engine.limits import WordCount
from engine.messages import Message, SkimlightError
from engine.progress import Progress
from engine.readers import read_source
from engine.readers.docx.lists import Numbering
from engine.readers.docx.parts import WordFile
from engine.readers.docx.runs import UNSEEN, ParagraphText
from engine.readers.drawing import diagram_blocks
from engine.readers.finishing import back_matter, finished, set_aside
from engine.readers.numbering import WordLists
from engine.readers.package import Element, attribute, children, local
from engine.readers.paragraphs import join, paragraph_blocks
from engine.readers.refusals import refusing_damage
from engine.readers.source import Source
from engine.readers.tables import table_blocks


def read(source: Source, progress: Progress) -> Document:
    story = _Story(WordFile(source, progress), progress)
    blocks = story.everything()
    remark = Message("Documents inserted in this one and not read: {count}", count=story.unread)
    return finished(blocks, progress, [remark] if story.unread else [])


class _Story:
    """Reads paragraphs in order, since list numbers depend on all that came before."""

    def __init__(self, file: WordFile, progress: Progress, *, is_inserted: bool = False) -> None:
        self._is_inserted = is_inserted
        self._file = file
        self._progress = progress
        self._lists = WordLists(Numbering(file.numbering, file.styles).define)
        self._numbers = {paragraph: number for number, paragraph in enumerate(file.paragraphs)}
        self._imported_words = WordCount(file.package.name)  # A packed one can be very small.
        self.unread = 0
        self._cited: set[tuple[str, str]] = set()

    def everything(self) -> list[Block]:
        file = self._file
        body = self._blocks(file.body)
        cited = [one for one in file.notes if (local(one.tag), attribute(one, "id")) in self._cited]
        notes = [block for note in cited for block in self._blocks(note)]
        margins = [block for part in file.margins for block in self._blocks(part)]
        return body + back_matter(notes, margins)

    def _blocks(self, container: Element) -> list[Block]:
        found: list[Block] = []
        unended: list[Block] = []
        for child in container:
            name = local(child.tag)
            if name == "p" and child in self._numbers:
                if len(child) or unended:  # Blank lines are often typed for spacing.
                    found += self._paragraph(child, unended)
            elif name == "tbl":
                found += self._table(child)
            elif name == "altChunk":
                found += (imported := self._imported(attribute(child, "id")))
                self._imported_words.add("\n".join([block.text for block in imported]))
            elif name == "sdt" and _holds_contents(child):
                found += set_aside(self._blocks(child), Kind.FURNITURE)
            elif name not in UNSEEN:
                found += self._blocks(child)
        return found + paragraph_blocks(join(unended, "")) if unended else found

    def _paragraph(self, paragraph: Element, unended: list[Block]) -> list[Block]:
        """A paragraph whose end mark was deleted waits in `unended`, to open the next one."""
        number = self._numbers[paragraph]
        self._progress.step(number, len(self._numbers))
        content = ParagraphText(paragraph, self._file.styles)
        style, text = content.style, content.text
        self._cited.update(content.notes)
        raw = Block(text, style.kind, style.level, False, (Origin(0, len(text), number, 0),))
        found = []
        if content.runs_on:
            unended += [raw] if text else []
        else:
            if unended:
                raw = join([*unended, raw] if text else unended, "")._replace(
                    kind=style.kind, level=style.level
                )
                unended.clear()
            label = self._lists.label(style)
            found = paragraph_blocks(raw, label, bold=content.bold) if raw.text.strip() else []
        for box in content.boxes:
            found += self._boxed(box)
        return found

    def _boxed(self, box: Element) -> list[Block]:
        if local(box.tag) == "txbxContent":
            return self._blocks(box)
        kind, part = self._file.links.get(attribute(box, "dm"), ("", ""))
        return diagram_blocks(self._file.package.tree(part)) if kind == "diagramData" else []

    def _imported(self, link: str) -> list[Block]:
        """Report generators store web pages or other documents inside, for Word to convert."""
        if link in self._file.links and not self._is_inserted:
            part = self._file.links[link][1]
            source = Source(part, self._file.package.markup(part))
            with suppress(SkimlightError), refusing_damage(part):
                return [block._replace(origins=()) for block in self._inserted(source)]
        self.unread += 1
        return []

    def _inserted(self, source: Source) -> Sequence[Block]:
        """A Word file in a Word file may hold no third, or a small one could go on for ever."""
        if not source.data.startswith(b"PK"):
            return read_source(source, self._progress).blocks
        inner = _Story(WordFile(source, self._progress), self._progress, is_inserted=True)
        blocks = inner.everything()
        self.unread += inner.unread
        return blocks

    def _table(self, table: Element) -> list[Block]:
        rows = [
            row for row in _within(table, "tr") if "del" not in children(children(row).get("trPr"))
        ]
        return table_blocks([[self._blocks(cell) for cell in _within(row, "tc")] for row in rows])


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
