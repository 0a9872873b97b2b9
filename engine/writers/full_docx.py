"""The whole text with its highlights, as a Word document."""

from engine.progress import Progress
from engine.writers.contents import highlighted_paragraphs
from engine.writers.docx import word_document
from engine.writers.export import Export, Written


def write(export: Export, progress: Progress) -> Written:
    return word_document(export, highlighted_paragraphs(export, progress))
