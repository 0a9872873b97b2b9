"""Saved web pages, and documents exported as HTML."""

from engine.document import Document
from engine.progress import Progress
from engine.readers.decoding import decode
from engine.readers.finishing import finished
from engine.readers.html.article import article_blocks
from engine.readers.html.tree import parse
from engine.readers.source import Source


def read(source: Source, progress: Progress) -> Document:
    return from_page(decode(source), source.name, progress)


def from_page(page: str, name: str, progress: Progress) -> Document:
    return finished(article_blocks(parse(page, name), progress), progress)
