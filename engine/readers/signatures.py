"""What a file really is, from its content. Its name settles only what the content leaves open."""

import re
from contextlib import suppress
from io import BytesIO
from zipfile import BadZipFile

from engine.messages import Message
from engine.readers import refusals
from engine.readers.source import Source

_HEAD = 4096
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_SECTOR = 512
_ZIP_END = b"PK\x05\x06"
_ZIP_END_REACH = 22 + 0xFFFF

_ARCHIVE = Message("an archive of other files")
_SPREADSHEET = Message("a spreadsheet")
_FOREIGN = (
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyphei",
        Message("a picture"),
    ),
    (rb"ID3[\2-\4]|OggS\0|fLaC|RIFF....(WAVE|AVI)|\0...ftyp|\x1aE\xdf\xa3", Message("a recording")),
    (rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY", _ARCHIVE),
    (rb"\x7fELF|MZ.\0|\xcf\xfa\xed\xfe", Message("a program")),
    (rb".{60}BOOKMOBI|\xeaDRMION", Message("a Kindle book")),
    (rb".{0,3}<\?xml.{0,300}<(\?mso-application|office:document)", Message("a document in XML")),
)

_PDF = re.compile(rb"%PDF-\d\.\d[^\r\n]{0,40}[\r\n]")
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(
    rb"(?>(?:<\?xml[^>]*>|<!--(?>(?:(?!-->).)*)-->|\s)*)<(?:!doctype\s+html|html|head|body)[\s>]",
    re.DOTALL | re.IGNORECASE,
)
_SUBTITLES = re.compile(rb"WEBVTT\b|\d+\s+\d+:\d\d:\d\d(?:[,.]\d+)? *-->")
_MAIL_HEADER = re.compile(rb"(?:From .*\n)?(?>(?:[!-9;-~]+:.*\n(?>(?:[ \t].*\n)*))+)")
_MAIL_ONLY_FIELD = re.compile(rb"^(?:mime-version|message-id|received):", re.I | re.M)
_TAG = re.compile(rb"<[a-zA-Z!][^<>]*>")


def identify(source: Source, named: str | None) -> str:
    """The id of the file's format; `named` is the one that its extension claims."""
    head = source.data[:_HEAD]
    if head.startswith(b"PK\3\4"):
        return _packaged(source)
    if head.startswith(_COMPOUND_FILE):
        return _compound(source)
    opening = head.lstrip(b"\xef\xbb\xbf\xff\xfe").replace(b"\0", b"").lstrip()
    if opening.startswith(b"%PDF-") or (named == "pdf" and _PDF.search(head)):
        return "pdf"
    if opening.startswith(b"{\\rtf"):
        return "rtf"
    for signature, kind in _FOREIGN:
        if re.match(signature, head, re.DOTALL):
            raise refusals.foreign(source.name, kind)
    if named in ("pdf", "docx", "doc", "odt", "pptx", "epub", "rtf") and _is_binary(head):
        raise refusals.damaged(source.name)
    return _textual(opening, named)


def _is_binary(head: bytes) -> bool:
    return len(_CONTROL.findall(head)) > len(head) / 50 or not head.strip(b"\0")


def _textual(opening: bytes, named: str | None) -> str:
    if _SUBTITLES.match(opening):
        return "subtitles"
    if _MARKUP.match(opening) or (named == "html" and _TAG.search(opening)):
        return "html"
    header = _MAIL_HEADER.match(b"\n".join([*opening.splitlines(), b""]))
    if header and (named == "eml" or _MAIL_ONLY_FIELD.search(header[0])):
        return "eml"
    if named == "markdown" or (named == "subtitles" and b"-->" in opening):
        return named
    return "text"


def _packaged(source: Source) -> str:
    try:
        archive = source.archive
    except BadZipFile:
        if _ZIP_END in source.data[-_ZIP_END_REACH:]:
            raise
        raise refusals.cut_short(source.name) from None
    names = {name.lower() for name in archive.namelist()}
    media_type = b""
    if "mimetype" in archive.namelist() and not archive.getinfo("mimetype").flag_bits & 1:
        with archive.open("mimetype") as entry:
            media_type = entry.read(100)
    folders = {name.partition("/")[0] for name in names}
    if "[content_types].xml" in names and folders & {"word", "ppt"}:
        return "docx" if "word" in folders else "pptx"
    if b"opendocument.text" in media_type:
        return "odt"
    if "meta-inf/container.xml" in names:
        return "epub"
    if "xl" in folders or b"spreadsheet" in media_type:
        raise refusals.foreign(source.name, _SPREADSHEET)
    if b"presentation" in media_type:
        raise refusals.foreign(source.name, Message("an OpenDocument presentation"))
    raise refusals.foreign(source.name, _ARCHIVE)


def _compound(source: Source) -> str:
    """Microsoft's older container, which also wraps the newer files when they are encrypted."""
    from olefile import OleFileIO

    streams = set()
    with suppress(OSError), OleFileIO(BytesIO(source.data)) as container:
        streams = {path[0] for path in container.listdir()}
    if "WordDocument" in streams:
        return "doc"
    if streams & {"EncryptedPackage", "\tDRMContent"}:
        raise refusals.locked(source.name)
    if streams & {"Workbook", "Book"}:
        raise refusals.foreign(source.name, _SPREADSHEET)
    if "PowerPoint Document" in streams:
        raise refusals.foreign(source.name, Message("a PowerPoint 97–2003 presentation"))
    if "__properties_version1.0" in streams:
        raise refusals.foreign(source.name, Message("a message in Outlook's own format"))
    refusal = refusals.cut_short if len(source.data) % _SECTOR else refusals.damaged
    raise refusal(source.name)
