"""All the measures that a summary can have, given what the reader has offered to judge it by."""

from collections.abc import Iterator

from engine.measures import MEASURES
from engine.measures.agreement import agreement
from engine.measures.quality import measure_in_groups
from engine.measures.rouge import rouge
from engine.progress import Progress
from engine.selection import Summary
from engine.settings import Standards


def evaluate(summary: Summary, standards: Standards, progress: Progress) -> dict[str, float]:
    """By id, in the order of the table."""
    groups = evaluate_in_groups(summary, standards, progress)
    values = {id: value for group in groups for id, value in group.items()}
    return {id: values[id] for id in MEASURES if id in values}


def evaluate_in_groups(
    summary: Summary, standards: Standards, progress: Progress
) -> Iterator[dict[str, float]]:
    """The same values a few at a time, as they are ready."""
    if standards.own_picks:
        yield agreement(summary, standards.own_picks).values
    if standards.reference.strip():
        yield rouge(summary, standards.reference, progress)
    yield from measure_in_groups(summary, progress, standards.keywords or None)
