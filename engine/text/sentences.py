"""Cut a document into sentences, as offsets into its text."""

import unicodedata
from typing import NamedTuple

import sentencex

from engine.document import Document, Kind, Span
from engine.messages import Message
from engine.progress import Progress
from engine.text.languages import Language


class Sentence(NamedTuple):
    """A piece of text: one span, or several where a page header or footnote interrupts it.

    `paragraph` is the index of the block that opens its paragraph.
    """

    spans: tuple[Span, ...]
    kind: Kind
    paragraph: int


def split(
    document: Document, language: Language, progress: Progress
) -> tuple[list[Sentence], list[Message]]:
    """Every piece of the text, in the order of their starts, and remarks on the splitting."""
    sentences = []
    for index, block in enumerate(progress.over(document.blocks)):
        start = document.starts[index]
        for found in sentencex.get_sentence_boundaries(language.code, block.text):
            if text := found["text"].rstrip():
                at = start + found["start_index"]
                sentences.append(Sentence(((at, at + len(text)),), block.kind, index))
    return sentences, []


def reading_form(text: str, spans: tuple[Span, ...]) -> str:
    """A sentence as it is quoted: in one piece, with ordinary spelling and spacing."""
    return " ".join(unicodedata.normalize("NFC", " ".join(text[a:b] for a, b in spans)).split())
