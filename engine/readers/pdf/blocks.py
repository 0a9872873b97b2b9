"""Write paragraphs out as blocks, with lines joined and divided words made whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.document import Block, Kind, Origin
from engine.progress import Progress
from engine.readers.pdf.lines import Paragraph, shifted


@dataclass(eq=False)
class Draft:
    kind: Kind
    level: int = 0
    continues: bool = False
    parts: list[str] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)
    length: int = 0

    def add(self, text: str, origins: Sequence[Origin], hyphens) -> None:
        if self.parts:
            joint = " "
            if self.parts[-1].endswith("-"):
                joint = ""
                self._drop_hyphen()
            self.parts.append(joint)
            self.length += len(joint)
        self.origins += shifted(origins, self.length)
        self.parts.append(text)
        self.length += len(text)

    def _drop_hyphen(self) -> None:
        self.parts[-1] = self.parts[-1][:-1]
        self.length -= 1
        last = self.origins.pop()
        if last.start < self.length:
            self.origins.append(last._replace(end=min(last.end, self.length)))

    def block(self) -> Block:
        text = "".join(self.parts).replace("\t", " ")
        return Block(text, self.kind, self.level, self.continues, tuple(self.origins))


def blocks_of(paragraphs: Sequence[Paragraph], progress: Progress) -> list[Block]:
    hyphens = None
    drafts: list[Draft] = []
    draft_of: dict[Paragraph, Draft] = {}
    latest: dict[Kind, Draft] = {}
    for paragraph in progress.over(paragraphs):
        lines = [(line.text, line.origins) for line in paragraph.lines]
        draft = draft_of[paragraph.follows] if paragraph.follows else None
        # A block can only continue the last of its kind; an earlier one takes the text itself.
        interrupted = (
            draft is latest.get(paragraph.kind) and draft is not None and draft is not drafts[-1]
        )
        if draft is None or interrupted:
            draft = latest[paragraph.kind] = Draft(paragraph.kind, paragraph.level, interrupted)
            drafts.append(draft)
        for text, origins in lines:
            draft.add(text, origins, hyphens)
        draft_of[paragraph] = draft
    return [draft.block() for draft in progress.over(drafts)]
