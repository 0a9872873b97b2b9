"""The job that ranks a snapshot of the open documents, and what it hands back to the window."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine.document import Block, Document
from engine.edits import Edit
from engine.methods import METHODS
from engine.progress import Progress
from engine.settings import Length, Settings

if TYPE_CHECKING:
    from engine.analysis import Analysis
    from engine.locating import SpanIndex
    from engine.outline import Outline
    from engine.selection import Marks, Summary
    from engine.steering import Steered


@dataclass(frozen=True, eq=False)
class Result:
    """`indexes` say where each document's sentences stand now, edits since the job included."""

    settings: Settings
    steered: Steered
    indexes: tuple[SpanIndex, ...]
    outline: Outline
    edited: bool = False

    @property
    def analysis(self) -> Analysis:
        return self.steered.analysis

    def after(self, document: int, edits: Sequence[Edit]) -> Result:
        indexes = list(self.indexes)
        for edit in edits:
            indexes[document] = indexes[document].edited(edit)
        return replace(self, indexes=tuple(indexes), edited=True)

    def sentences_at(self, positions: Sequence[Sequence[int]]) -> frozenset[int]:
        from engine.locating import sentences_at

        return sentences_at(self.indexes, positions)

    def marks(self, documents: Sequence[Document]) -> Marks:
        from engine.selection import marks_in

        return marks_in(documents, self.indexes)

    def cut(self, length: Length, marks: Marks) -> Summary:
        from engine.selection import select

        return select(self.steered, length, marks)


def load_engine() -> None:
    """Summarizing a few words loads all that the first real text will need."""
    compute([Document((Block("Owls hunt voles. Voles hide."),))], Settings(), None, Progress())


def compute(
    documents: Sequence[Document], settings: Settings, earlier: Result | None, progress: Progress
) -> Result:
    """Rerun only the stages that a change reaches. The engine loads here, on the worker."""
    from engine.analysis import analyse
    from engine.locating import span_indexes
    from engine.outline import outline
    from engine.steering import steer

    if earlier and not earlier.edited and earlier.settings.reading == settings.reading:
        analysis = earlier.analysis
    else:
        detected = earlier.analysis.languages if earlier and earlier.edited else ()
        analysis = analyse(documents, settings.reading, progress, detected)
    if METHODS[settings.method].refusal(analysis.languages):
        settings = replace(settings, method=Settings().method)
    ranking = analysis.derived(METHODS[settings.method].rank, progress)
    steered = steer(analysis, ranking, settings.focus, settings.scope)
    indexes = tuple(analysis.derived(span_indexes, progress))
    return Result(settings, steered, indexes, outline(analysis))
