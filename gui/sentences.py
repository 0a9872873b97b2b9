"""What the reader does to sentences: go to them, keep or drop them, narrow to them, pick them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.document import Span
from engine.settings import Scope

if TYPE_CHECKING:
    from engine.selection import Summary
    from gui.state import State


class SentenceActions:
    """It holds nothing of its own: each action reads the state, and changes it."""

    def __init__(self, state: State) -> None:
        self._state = state

    def go_to(self, sentence: int) -> None:
        if spans := self._show_sentence(sentence):
            self._state.select(spans[0][0], spans[0][0])

    def go_to_pick(self, forwards: bool) -> None:
        from engine.overview import neighbouring_pick

        if self._state.summary and self._state.index:
            pick = neighbouring_pick(
                self._state.summary, self._state.index, self._state.selection[0], forwards
            )
            if pick is not None:
                self.go_to(pick)

    def mark(self, sentence: int, keep: bool | None) -> None:
        """Keep or drop a sentence. Its document is shown first, so that Undo will find the step."""
        if (spans := self._show_sentence(sentence)) and self._state.history:
            self._state.history.mark(spans, keep)

    def mark_selection(self, keep: bool | None) -> None:
        """The sentence at the cursor, or all that are selected. After typing, this waits."""

        def mark(summary: Summary) -> None:
            if history is self._state.history and history and self._state.index:
                touched = self._state.index.sentences[self._state.index.between(start, end)]
                chosen = touched[~summary.analysis.set_aside[touched]]
                sentences = (
                    chosen
                    if end > start and len(chosen)
                    else self._state.index.sentence_near(start)
                )
                if sentences is not None:
                    history.mark(self._state.index.spans_of(sentences), keep)

        history, (start, end) = self._state.history, self._state.selection
        self._state.with_summary(mark)

    def clear_marks(self) -> None:
        for history in self._state.summarized:
            if history.document.marks:
                history.clear_marks()

    def mark_of(self, sentence: int) -> bool | None:
        if self._state.summary is None:
            return None
        kept, dropped = self._state.summary.marks
        return True if sentence in kept else False if sentence in dropped else None

    def toggle_mark(self, sentence: int) -> None:
        """Put a sentence into the summary or take it out; the second time, leave it be."""
        if self._state.summary:
            unmarked = self.mark_of(sentence) is None
            self.mark(sentence, not self._state.summary.selected[sentence] if unmarked else None)

    def limit_to_selection(self) -> None:
        self._state.change(scope=Scope(self._state.shown, *self._state.selection))

    def limit_to_section(self, sentence: int) -> None:
        """Summarize only the smallest section that holds a sentence."""
        sections = self._state.result.outline.sections if self._state.result else ()
        section = next((one for one in reversed(sections) if sentence in one.sentences), None)
        if section and self._show_sentence(sentence) and self._state.index:
            self.go_to(sentence)
            self._state.change(
                scope=Scope(self._state.shown, *self._state.index.extent(section.sentences))
            )

    def _show_sentence(self, sentence: int) -> list[Span]:
        if self._state.result is None:
            return []
        if self._state.together:
            self._state.show_document(int(self._state.result.analysis.document_of[sentence]))
        return self._state.result.indexes[self._state.shown].spans_of(sentence)

    def toggle_own_pick(self, sentence: int) -> None:
        if (spans := self._show_sentence(sentence)) and (history := self._state.history):
            others = tuple(p for p in history.own_picks if not any(a <= p < b for a, b in spans))
            picked = others != history.own_picks
            history.own_picks = others if picked else (*others, sum(spans[0]) // 2)
            self._state.evaluate_by()

    def clear_own_picks(self) -> None:
        for history in self._state.histories:
            history.own_picks = ()
        self._state.evaluate_by()
