"""Plain text in any common encoding."""

from engine.document import Block, Document
from engine.limits import check_words
from engine.messages import Message, SkimlightError
from engine.progress import Progress
from engine.readers.decoding import cleaned, decode
from engine.readers.source import Source
from engine.text.characters import one_line
from engine.text.mail import is_mail, unquoted
from engine.text.pages import with_margins_apart
from engine.text.reflow import paragraphs
from engine.text.structure import classify

OPENING = 5_000  # characters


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


def from_text(text: str, progress: Progress) -> Document:
    """One block for each paragraph, heading or list item, however the lines were wrapped."""
    text = cleaned(text).replace("\u2029", "\n\n")
    if is_mail(text[:OPENING].splitlines()):
        text = "\f".join(unquoted(page, progress) for page in text.split("\f"))
    pages = [list(map(str.rstrip, page.splitlines())) for page in text.split("\f")]
    found = (one_line(text).strip() for text in paragraphs(with_margins_apart(pages), progress))
    blocks = [Block(paragraph) for paragraph in found if paragraph]
    return Document(classify(blocks, progress)) if blocks else Document()
