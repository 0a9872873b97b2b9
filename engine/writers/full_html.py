"""The whole text with its highlights, as a web page."""

from engine.progress import Progress
from engine.writers.contents import highlighted_paragraphs
from engine.writers.export import Export, Written
from engine.writers.html import page


def write(export: Export, progress: Progress) -> Written:
    return page(export, highlighted_paragraphs(export, progress))
