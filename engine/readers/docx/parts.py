"""The parts of a Word file that hold text, in the one order that reader and highlighter share."""

from engine.progress import Progress
from engine.readers.docx.styles import Styles
from engine.readers.package import Element, Package, children
from engine.readers.source import Source


class WordFile:
    def __init__(self, source: Source, progress: Progress) -> None:
        self.package = Package(source, progress)
        main = self.package.main_part()
        related = list(dict.fromkeys(self.package.related(main).values()))

        def parts(*kinds: str) -> dict[str, Element]:
            return {part: self.package.tree(part) for kind, part in related if kind in kinds}

        root = self.package.tree(main)
        notes, margins = parts("footnotes") | parts("endnotes"), parts("header", "footer")
        self.namespace = str(root.tag).removesuffix("document")
        self.roots = {main: root} | notes | margins
        self.body = children(root)["body"]
        self.notes = [note for part in notes.values() for note in part]
        self.margins = list(margins.values())
        self.styles = Styles(next(iter(parts("styles").values()), None))
        self.numbering = next(iter(parts("numbering").values()), None)
        self.paragraphs = [
            paragraph
            for part in self.roots.values()
            for paragraph in part.iter(f"{self.namespace}p")
        ]
