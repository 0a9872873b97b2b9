"""Turn any method's ranking toward the reader's focus and scope. It works on ranks alone."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools, Floats, Ints
from engine.focus import focus_hits
from engine.messages import Message
from engine.ranking import Ranking, comparable
from engine.settings import Scope


@dataclass(frozen=True, eq=False)
class Steered:
    """`order` lists the sentences in scope, best first, and `repeats` come after all of them.

    `needs` gives, by sentence, the one that it leans on or -1, and `focused` whether it holds a
    focus term.
    """

    analysis: Analysis
    ranking: Ranking
    order: Ints
    repeats: Ints
    in_scope: Bools
    needs: Ints
    focused: Bools
    notes: tuple[Message, ...]

    @cached_property
    def ranks(self) -> Ints:
        """By sentence: its rank from 1, or 0 for one that is set aside or out of scope."""
        ranked = self.sorted_by_rank()
        ranks = np.zeros(len(self.analysis.sentences), np.int64)
        ranks[ranked] = np.arange(1, len(ranked) + 1)
        return ranks

    def sorted_by_rank(self) -> Ints:
        return np.concatenate((self.order, self.repeats))

    def sorted_by_place(self) -> Ints:
        return np.flatnonzero(self.ranks)

    def sorted_by_score(self) -> Ints:
        ranked = self.sorted_by_rank()[::-1]
        return ranked[np.argsort(self.scores[ranked], kind="stable")]

    @cached_property
    def scores(self) -> Floats:
        """By sentence: the method's own value, 0 for a repeat, and NaN for what is set aside."""
        scores = np.where(self.analysis.set_aside, np.nan, 0.0)
        scores[self.analysis.candidates] = self.ranking.scores
        return scores


def steer(
    analysis: Analysis, ranking: Ranking, focus: str = "", scope: Scope | None = None
) -> Steered:
    notes = []
    hits = focus_hits(analysis, focus)
    order = analysis.candidates[ranking.order[np.argsort(-hits[ranking.order], kind="stable")]]
    repeats, needs = analysis.repeats, _needs(analysis, ranking)
    in_scope = np.ones(len(analysis.sentences), bool)
    if scope:
        inside = _inside(analysis, scope)
        if inside[order].any():
            order, repeats = order[inside[order]], repeats[inside[repeats]]
            in_scope, needs = inside, np.where(inside[needs], needs, -1)
        else:
            notes.append(Message("That part has no body text, so the whole is summarized."))
    focused = np.zeros(len(analysis.sentences), bool)
    focused[analysis.candidates] = hits > 0
    if focus.strip() and not focused[order].any():
        notes.append(Message("No sentence holds the focus words."))
    if len(order) == 1:
        notes.append(Message("The text is too short to shorten."))
    elif np.ptp(comparable(ranking.scores)) == 0:
        notes.append(Message("This method could not tell the sentences apart: all score the same."))
    order = _needed_first(order, needs)
    return Steered(analysis, ranking, order, repeats, in_scope, needs, focused, tuple(notes))


def _needs(analysis: Analysis, ranking: Ranking) -> Ints:
    needs = np.full(len(analysis.sentences), -1)
    if ranking.leans is not None:
        follows = np.diff(analysis.row_documents) == 0
        # After a repeat, the candidate before is not the sentence that is leaned on.
        follows &= np.diff(np.searchsorted(analysis.repeats, analysis.candidates)) == 0
        rows = np.flatnonzero(ranking.leans[1:] & follows) + 1
        needs[analysis.candidates[rows]] = analysis.candidates[rows - 1]
    return needs


def _inside(analysis: Analysis, scope: Scope) -> Bools:
    spans = analysis.sentences.spans
    starts, ends = spans.values.T
    touched = np.bincount(spans.rows, (starts < scope.end) & (scope.start < ends)) > 0
    inside: Bools = touched & (analysis.document_of == scope.document)
    return inside


def _needed_first(order: Ints, needs: Ints) -> Ints:
    """Move each sentence up to just ahead of the first one that needs it."""
    place = np.zeros(len(needs), np.int64)
    place[order] = np.arange(len(order))
    leaning = np.sort(order[needs[order] >= 0])[::-1]
    places = place.tolist()
    for sentence, needed in zip(leaning.tolist(), needs[leaning].tolist(), strict=True):
        places[needed] = min(places[needed], places[sentence])
    return order[np.lexsort((order, np.array(places)[order]))]
