"""The measures that need nothing but the summary. The *text* is the candidates in scope."""

from collections.abc import Iterator, Sequence

from engine.measures.coverage import compression, term_coverage
from engine.measures.density import keyword_densities
from engine.measures.divergence import divergences
from engine.measures.facts import dates_and_figures_kept
from engine.measures.latent import latent_similarities
from engine.measures.repetition import repetition
from engine.measures.retention import retention
from engine.messages import Message
from engine.progress import Progress
from engine.selection import Summary


def measure_in_groups(
    summary: Summary, progress: Progress, keywords: Sequence[str] | None = None
) -> Iterator[dict[str, float]]:
    """By id, a few at a time and the slowest last. Any `keywords` replace the text's own."""
    progress.begin(Message("Measuring the summary…"))
    yield {
        "compression": compression(summary),
        "term_coverage": term_coverage(summary, progress),
        **divergences(summary, progress),
    }
    yield {
        **keyword_densities(summary, progress, keywords),
        "dates_and_figures": dates_and_figures_kept(summary, progress),
        "repetition": repetition(summary, progress),
    }
    yield latent_similarities(summary, progress)
    yield {"retention": retention(summary, progress)}
