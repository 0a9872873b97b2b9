"""All the measures of a summary at once, for an export."""

from collections.abc import Sequence

from engine.locating import span_indexes
from engine.measures.agreement import agreement
from engine.measures.quality import measure
from engine.measures.rouge import rouge
from engine.progress import Progress
from engine.selection import Summary


def evaluate(
    summary: Summary,
    progress: Progress,
    reference: str = "",
    keywords: Sequence[str] = (),
    own_picks: Sequence[Sequence[int]] = (),
) -> dict[str, float]:
    """Every measure that has what it takes. `own_picks` are positions, by document."""
    values = measure(summary, progress, keywords or None)
    if reference.strip():
        values |= rouge(summary, reference, progress)
    if any(own_picks):
        indexes = zip(span_indexes(summary.analysis, progress), own_picks, strict=False)
        found = (index.sentence_at(position) for index, picks in indexes for position in picks)
        values |= agreement(summary, {one for one in found if one is not None}).values
    return values
