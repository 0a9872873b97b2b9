"""Plain text in any common encoding."""

import re

import chardet

from engine.document import Block, Document
from engine.limits import check_words
from engine.messages import Message, SkimlightError
from engine.progress import Progress
from engine.readers.source import Source
from engine.text.characters import one_line
from engine.text.mail import is_mail, unquoted
from engine.text.pages import with_margins_apart
from engine.text.reflow import paragraphs
from engine.text.structure import classify

OPENING = 5_000  # characters
COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")  # in text saved from a terminal


def read(source: Source, progress: Progress) -> Document:
    text = decode(source)
    check_words(source.name, [text])  # now, since finding the structure is the slow part
    document = from_text(text, progress)
    if not document.text:
        raise SkimlightError(
            Message("{name} has no text in it.", name=source.name),
            Message("Open a file with some words in it, or paste the text."),
        )
    return document


def decode(source: Source) -> str:
    encoding = chardet.detect(source.data, max_bytes=len(source.data) or 1, prefer_superset=True)[
        "encoding"
    ]
    if encoding is None:
        raise SkimlightError(
            Message(
                "{name} is not text, nor a document that Skimlight can read.", name=source.name
            ),
            Message("Open it in the program that made it, and save a copy as text, Word or PDF."),
        )
    return source.data.decode(encoding, errors="replace")


def from_text(text: str, progress: Progress) -> Document:
    """One block for each paragraph, heading or list item, however the lines were wrapped."""
    text = COLOUR_CODE.sub("", text).replace("\ufeff", "").replace("\u2029", "\n\n")
    if is_mail(text[:OPENING].splitlines()):
        text = "\f".join(unquoted(page, progress) for page in text.split("\f"))
    pages = [list(map(str.rstrip, page.splitlines())) for page in text.split("\f")]
    found = (one_line(text).strip() for text in paragraphs(with_margins_apart(pages), progress))
    blocks = [Block(paragraph) for paragraph in found if paragraph]
    return Document(classify(blocks, progress)) if blocks else Document()
