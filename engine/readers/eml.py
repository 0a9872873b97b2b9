"""Email messages, and web pages saved as one file, which are built the same way."""

import re
from contextlib import suppress
from email import policy
from email.headerregistry import BaseHeader
from email.message import EmailMessage, MIMEPart
from email.parser import BytesFeedParser

from engine.document import Block, Document, Kind
from engine.limits import MEGABYTE, TAGS, check_undecoded
from engine.messages import Message
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.decoding import decode
from engine.readers.finishing import finished
from engine.readers.html import from_page
from engine.readers.html.flow import flow
from engine.readers.html.tree import parse
from engine.readers.paragraphs import paragraph_blocks
from engine.readers.plain import from_text
from engine.readers.source import Source
from engine.text.mail import unquoted, without_formalities

_LONGEST_FIELD = 2000
_SOFT_BREAK = re.compile(r"(?<!^--) \n(?:>+ ?)?", re.MULTILINE)


def read(source: Source, progress: Progress) -> Document:
    message = _parsed(source.data.lstrip(b"\xef\xbb\xbf \r\n"), progress)
    if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
        raise refusals.locked(source.name)
    plain, formatted = message.get_body(("plain",)), message.get_body(("html",))
    if formatted is not None and "Content-Location" in formatted:
        return from_page(_text(formatted, source), source.name, progress)
    blocks = paragraph_blocks(Block(_header(message, "Subject"), Kind.TITLE))
    for field in ("From", "To", "Cc", "Date"):
        if value := _header(message, field):
            blocks += paragraph_blocks(Block(f"{field}: {value}", Kind.FURNITURE))
    # The formatted body is what mail programs show; the plain one may be only a stub.
    body = flow(parse(_text(formatted, source), source.name), progress)
    blocks += without_formalities(body or _plain_blocks(plain, source, progress), progress)
    names = [
        name for part in message.walk() if part.is_attachment() and (name := part.get_filename())
    ]
    note = Message("Attachments are not read: {names}", names=", ".join(names))
    return finished(blocks, progress, [note] if names else [])


def _parsed(data: bytes, progress: Progress) -> EmailMessage:
    parser = BytesFeedParser(EmailMessage, policy=policy.default.clone(header_factory=_field))
    for start in progress.over(range(0, len(data), MEGABYTE)):
        parser.feed(data[start : start + MEGABYTE])
    return parser.close()


def _field(name: str, value: str) -> BaseHeader:
    """The standard parser takes quadratic time over a long field."""
    return policy.default.header_factory(name, value[:_LONGEST_FIELD])


def _header(message: EmailMessage, field: str) -> str:
    """Read as free text: the parsers for addresses and dates fail on malformed ones."""
    raw = next((value for key, value in message.raw_items() if key.title() == field), "")
    return str(message.policy.header_fetch_parse("Subject", raw))


def _text(part: MIMEPart | None, source: Source) -> str:
    data = None if part is None else part.get_payload(decode=True)
    if part is None or not isinstance(data, bytes) or not data:
        return ""
    check_undecoded(source.name, data, TAGS if part.get_content_subtype() == "html" else None)
    with suppress(LookupError):  # Many messages name no character set, or one such as "unknown".
        return data.decode(part.get_content_charset(""), "replace")
    return decode(Source(source.name, data))


def _plain_blocks(part: MIMEPart | None, source: Source, progress: Progress) -> list[Block]:
    """Quoted messages are read like the rest, without their marks."""
    text = _text(part, source).replace("\r\n", "\n").replace("\r", "\n")
    if part is not None and str(part.get_param("delsp")).lower() == "yes":
        text = _SOFT_BREAK.sub("", text)
    blocks = from_text(unquoted(text, progress), progress).blocks
    return [Block(block.text) for block in blocks if block.text]
