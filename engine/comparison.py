"""Every method's summary of the same text, under the same settings, with its measures."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.evaluation import evaluate_in_groups
from engine.methods import METHODS
from engine.overview import spread
from engine.progress import Progress
from engine.selection import Summary, select
from engine.settings import Settings, Standards
from engine.steering import steer

STRIP_BINS = 150


class Entry(NamedTuple):
    """`spread` says how much is picked of each of many equal stretches of the text."""

    method: str
    spread: bytes
    measures: dict[str, float]


def compare(
    summary: Summary, settings: Settings, standards: Standards, progress: Progress
) -> Iterator[Entry]:
    """A method's entry comes again as it gains measures; the slowest wait for all the others."""
    analysis = summary.analysis
    unfinished = []
    for method in METHODS.values():
        if not method.refusal(analysis.languages):
            ranking = analysis.derived(method.rank, progress)
            steered = steer(analysis, ranking, settings.focus, settings.scope)
            own = select(steered, settings.length, summary.marks)
            groups = evaluate_in_groups(own, standards, progress)
            entry = Entry(method.id, spread(own, STRIP_BINS), next(groups))
            unfinished.append((entry, groups))
            yield entry
    while unfinished:
        entry, groups = unfinished.pop(0)
        if (group := next(groups, None)) is not None:
            entry = entry._replace(measures=entry.measures | group)
            unfinished.append((entry, groups))
            yield entry
