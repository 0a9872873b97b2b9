"""An open document and its undo history, which covers text, structure and marks alike."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from engine.document import Block, Document, Span
from engine.edits import Edit

UNDO_STEPS = 500


class History(QObject):
    """`changed` carries the edits that moved the text; there are none when only marks changed.

    `own_picks` holds one position in each sentence that the reader picked to judge a summary by.
    """

    changed = Signal(object)

    def __init__(self, document: Document, password: str | None = None) -> None:
        super().__init__()
        self.document = document
        self.password = password
        self.own_picks: tuple[int, ...] = ()
        self.cursor = 0
        self._steps: list[_Step] = []
        self._done = 0
        self.on_disk: object = self.contents

    @property
    def contents(self) -> object:
        return self.document.blocks, self.own_picks

    @property
    def unsaved(self) -> bool:
        return self.contents != self.on_disk

    @property
    def can_undo(self) -> bool:
        return self._done > 0

    @property
    def can_redo(self) -> bool:
        return self._done < len(self._steps)

    def edit(self, position: int, removed: int, added: str | Sequence[Block]) -> None:
        size = len(added) if isinstance(added, str) else sum(len(b.text) + 1 for b in added) - 1
        edit = Edit(position, removed, size)
        last = self._steps[-1] if self._steps and not self.can_redo else None
        goes_on = last is not None and isinstance(added, str) and _goes_on(last.edits, edit, added)
        self._push(self.document.edited(position, removed, added), (edit,), goes_on)

    def move(self, span: Span, target: int) -> None:
        """Moved text takes its kinds, marks and origins with it."""
        start, end = span
        if not start <= target <= end:
            cut = Edit(start, end - start, 0)
            put = Edit(cut.shifted(target), 0, end - start)
            rest = self.document.edited(start, end - start, "")
            self._push(rest.edited(put.position, 0, self.document.excerpt(span)), (cut, put))

    def mark(self, spans: Sequence[Span], keep: bool | None) -> None:
        self._push(self.document.marked(spans, keep), ())

    def clear_marks(self) -> None:
        self._push(self.document.unmarked(), ())

    def undo(self) -> None:
        if self.can_undo:
            self._done -= 1
            step = self._steps[self._done]
            edits = tuple(edit.undone for edit in reversed(step.edits))
            self._show(replace(self.document, blocks=step.before), edits, step.picks)

    def redo(self) -> None:
        if self.can_redo:
            step = self._steps[self._done]
            self._done += 1
            self._show(replace(self.document, blocks=step.after), step.edits)

    def _push(self, document: Document, edits: tuple[Edit, ...], merge: bool = False) -> None:
        step = _Step(self.document.blocks, document.blocks, edits, self.own_picks)
        del self._steps[self._done :]
        if merge:
            last = self._steps.pop()
            step = _Step(last.before, step.after, last.edits + edits, last.picks)
        self._steps = [*self._steps[1 - UNDO_STEPS :], step]
        self._done = len(self._steps)
        self._show(document, edits)

    def _show(
        self, document: Document, edits: tuple[Edit, ...], earlier_picks: tuple[int, ...] = ()
    ) -> None:
        self.document = document
        for edit in edits:
            self.own_picks = tuple(edit.shifted(p) for p in self.own_picks if not edit.deletes(p))
        self.own_picks += tuple(p for p in earlier_picks if _is_deleted(p, edits))
        self.changed.emit(edits)


class _Step(NamedTuple):
    """Two versions of a document share all the blocks that the step left alone."""

    before: tuple[Block, ...]
    after: tuple[Block, ...]
    edits: tuple[Edit, ...]
    picks: tuple[int, ...]


def _is_deleted(position: int, undoing: tuple[Edit, ...]) -> bool:
    """Whether the step that these edits undo had deleted a character."""
    for edit in (one.undone for one in reversed(undoing)):
        if edit.deletes(position):
            return True
        position = edit.shifted(position)
    return False


def _goes_on(edits: tuple[Edit, ...], edit: Edit, typed: str) -> bool:
    """Whether a keystroke belongs to the word being typed, or the run being deleted."""
    if not edits or edit.removed + edit.added != 1:
        return False
    last = edits[-1]
    if edit.added:
        return last.added == 1 and edit.position == last.position + 1 and not typed.isspace()
    return (last.removed, last.added) == (1, 0) and last.position - edit.position in (0, 1)
