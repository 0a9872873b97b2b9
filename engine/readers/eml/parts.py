"""The parts of a MIME message: which of them a mail program shows, and their text."""

import re
from collections.abc import Iterator
from contextlib import suppress
from email import policy
from email.headerregistry import BaseHeader
from email.message import EmailMessage, MIMEPart
from email.parser import BytesFeedParser

from engine.limits import MEGABYTE, TAGS, check_undecoded
from engine.progress import Progress
from engine.readers.decoding import cleaned, decode
from engine.readers.source import Source

_LONGEST_FIELD = 2000
_SOFT_BREAK = re.compile(r"(?<!^--) \n(?:>+ ?)?", re.MULTILINE)


def parsed(data: bytes, progress: Progress) -> EmailMessage:
    data = data.lstrip(b"\xef\xbb\xbf \r\n")
    parser = BytesFeedParser(EmailMessage, policy=policy.default.clone(header_factory=_field))
    for start in progress.over(range(0, len(data), MEGABYTE)):
        parser.feed(data[start : start + MEGABYTE])
    return parser.close()


def header(message: MIMEPart, field: str) -> str:
    """Read as free text: the parsers for addresses and dates fail on malformed ones."""
    raw = next((value for key, value in message.raw_items() if key.title() == field), "")
    return str(message.policy.header_fetch_parse("Subject", raw))


def is_text(part: MIMEPart) -> bool:
    return part.get_content_type() in ("text/plain", "text/html") and not part.is_attachment()


def attachments(part: MIMEPart) -> Iterator[str]:
    """The names of the files that are not read. A picture set in the text is no attachment."""
    for one in part.walk():
        is_decoration = one.get_content_maintype() == "image" and not one.is_attachment()
        is_signature = one.get_content_subtype().endswith("-signature")
        if not (one.is_multipart() or is_text(one) or is_decoration or is_signature):
            yield from filter(None, [one.get_filename()])


def text_of(part: MIMEPart, name: str) -> str:
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes) or not data:
        return ""
    check_undecoded(name, data, TAGS if part.get_content_subtype() == "html" else None)
    text = _decoded(Source(name, data), part.get_content_charset(""))
    return _SOFT_BREAK.sub("", text) if str(part.get_param("delsp")).lower() == "yes" else text


def _decoded(source: Source, charset: str) -> str:
    """Many messages name no character set or a wrong one, and Windows calls its own Latin-1."""
    with suppress(LookupError, ValueError):
        return cleaned(source.data.decode("cp1252" if charset == "iso-8859-1" else charset))
    return decode(source)


def _field(name: str, value: str) -> BaseHeader:
    """The standard parser takes quadratic time over a long field."""
    return policy.default.header_factory(name, value[:_LONGEST_FIELD])
