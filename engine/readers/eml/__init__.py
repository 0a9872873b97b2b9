"""Email messages, and web pages saved as one file, which are built the same way."""

from email.message import MIMEPart

from engine.document import Block, Document, Kind
from engine.messages import Message
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.eml.parts import attachments, header, is_text, parsed, text_of
from engine.readers.finishing import finished
from engine.readers.html import from_page
from engine.readers.html.flow import flow
from engine.readers.html.tree import parse
from engine.readers.paragraphs import paragraph_blocks
from engine.readers.plain import from_text
from engine.readers.source import Source
from engine.text.mail import unquoted, without_formalities


def read(source: Source, progress: Progress) -> Document:
    message = parsed(source.data, progress)
    if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
        raise refusals.locked(source.name)
    page = message.get_body(("html",))
    if page is not None and "Content-Location" in page and "To" not in message:
        return from_page(text_of(page, source.name), source.name, progress)
    blocks = _message(message, Kind.TITLE, source.name, progress)
    names = ", ".join(attachments(message))
    note = Message("Attachments are not read: {names}", names=names)
    return finished(blocks, progress, [note] if names else [])


def _message(message: MIMEPart, subject: Kind, name: str, progress: Progress) -> list[Block]:
    level = int(subject is Kind.HEADING)
    blocks = paragraph_blocks(Block(header(message, "Subject"), subject, level))
    for field in ("From", "To", "Cc", "Date"):
        if value := header(message, field):
            blocks += paragraph_blocks(Block(f"{field}: {value}", Kind.FURNITURE))
    return blocks + _shown(message, name, progress)


def _shown(part: MIMEPart, name: str, progress: Progress) -> list[Block]:
    """Text may come in several parts around an attachment, and a forwarded message is a part."""
    if not part.is_multipart():
        return without_formalities(_text(part, name, progress), progress) if is_text(part) else []
    inner = list(part.iter_parts())
    if part.get_content_type() in ("message/rfc822", "message/global"):
        return _message(inner[0], Kind.HEADING, name, progress)
    if part.get_content_subtype() == "alternative":
        # The richest version comes last, and the plain one may be only a stub.
        return next(filter(None, (_shown(one, name, progress) for one in reversed(inner))), [])
    return [block for one in inner for block in _shown(one, name, progress)]


def _text(part: MIMEPart, name: str, progress: Progress) -> list[Block]:
    """Quoted messages are read like the rest, without their marks."""
    text = text_of(part, name)
    if part.get_content_subtype() == "html":
        return flow(parse(text, name), progress)
    blocks = from_text(unquoted(text, progress), progress).blocks
    return [Block(block.text) for block in blocks if block.text]
