"""The summary as plain text."""

from engine.progress import Progress
from engine.writers.export import Export, Written


def write(export: Export, progress: Progress) -> Written:
    summary = export.summary
    return Written("".join(f"{summary.analysis.text_of(i)}\n" for i in summary.picks).encode())
