"""Write small files of every format, for the readers' tests and their benchmark."""

import textwrap
from email.message import EmailMessage
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from engine.progress import Progress
from engine.readers import read_source
from engine.readers.source import Source

OFFICE = "http://schemas.openxmlformats.org"
RELATED = f"{OFFICE}/officeDocument/2006/relationships"
WORD = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:mc="{OFFICE}/markup-compatibility/2006"'
)
SLIDE = f'xmlns:p="{OFFICE}/presentationml/2006/main" xmlns:a="{OFFICE}/drawingml/2006/main"'
OPEN_DOCUMENT = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "table", "style")
)


def read(name, data):
    return read_source(Source(name, data.encode() if isinstance(data, str) else data), Progress())


def lines(document):
    return [(block.kind.value, block.text) for block in document.blocks]


def zipped(parts):
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in parts.items():
            archive.writestr(
                ZipInfo(name), data, ZIP_STORED if name == "mimetype" else ZIP_DEFLATED
            )
    return packed.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_part(data, name, content):
    return zipped(unzipped(data) | {name: content})


def relationships(*links):
    entries = "".join(
        f'<Relationship Id="r{number}" Type="{RELATED}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(links)
    )
    return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{entries}</Relationships>'


def office_package(main, media_type, parts):
    types = (
        f'<Types xmlns="{OFFICE}/package/2006/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/><Override PartName="/{main}" '
        f'ContentType="application/vnd.openxmlformats-officedocument.{media_type}.main+xml"/></Types>'
    )
    rels = relationships(("officeDocument", main))
    return zipped({"[Content_Types].xml": types, "_rels/.rels": rels} | parts)


def word_file(body, prolog="", **extras):
    """`extras` are the contents of further parts, such as `styles` and `numbering`."""
    parts = {
        f"word/{kind}.xml": f"<w:{kind} {WORD}>{xml}</w:{kind}>" for kind, xml in extras.items()
    }
    parts["word/document.xml"] = f"{prolog}<w:document {WORD}><w:body>{body}</w:body></w:document>"
    parts["word/_rels/document.xml.rels"] = relationships(*((k, f"{k}.xml") for k in extras))
    return office_package("word/document.xml", "wordprocessingml.document", parts)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(*content, properties=""):
    runs = "".join(one if one.startswith("<") else run(one) for one in content)
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def open_document(body, **parts):
    media_type = "application/vnd.oasis.opendocument.text"
    content = (
        f'<office:document-content {OPEN_DOCUMENT} office:version="1.2"><office:body>'
        f"<office:text>{body}</office:text></office:body></office:document-content>"
    )
    manifest = (
        '<m:manifest xmlns:m="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" m:version="1.2">'
        f'<m:file-entry m:full-path="/" m:media-type="{media_type}"/>'
        '<m:file-entry m:full-path="content.xml" m:media-type="text/xml"/></m:manifest>'
    )
    own = {"mimetype": media_type, "content.xml": content, "META-INF/manifest.xml": manifest}
    return zipped(own | parts)


def book(title, pages, guide="", **parts):
    items = "".join(
        f'<item id="p{at}" href="page%20{at}.xhtml" media-type="application/xhtml+xml"/>'
        for at in range(len(pages))
    )
    spine = "".join(f'<itemref idref="p{at}"/>' for at in range(len(pages)))
    own = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="book/all.opf"/></container>',
        "book/all.opf": f"<package><metadata><title>{title}</title></metadata><manifest>{items}"
        f"</manifest><spine>{spine}</spine><guide>{guide}</guide></package>",
    }
    own |= {f"book/page {at}.xhtml": web_page(one) for at, one in enumerate(pages) if one}
    return zipped(own | parts)


def shape(text, placeholder=""):
    role = f'<p:ph type="{placeholder}"/>' if placeholder else ""
    body = f"<p:txBody><a:p><a:r><a:t>{escape(text)}</a:t></a:r></a:p></p:txBody>"
    return f"<p:sp><p:nvSpPr><p:nvPr>{role}</p:nvPr></p:nvSpPr>{body}</p:sp>"


def presentation(slides, hidden=(), **parts):
    """The parts are named against the order of showing, which only the listing gives."""
    names = [f"slides/slide{len(slides) - at}.xml" for at in range(len(slides))]
    listing = "".join(f'<p:sldId id="{256 + at}" r:id="r{at}"/>' for at in range(len(slides)))
    parts["ppt/presentation.xml"] = (
        f'<p:presentation {SLIDE} xmlns:r="{RELATED}"><p:sldIdLst>{listing}</p:sldIdLst>'
        "</p:presentation>"
    )
    parts["ppt/_rels/presentation.xml.rels"] = relationships(*(("slide", one) for one in names))
    for at, (name, shapes) in enumerate(zip(names, slides, strict=True)):
        tree = f"<p:cSld><p:spTree>{shapes}</p:spTree></p:cSld>"
        parts[f"ppt/{name}"] = f'<p:sld {SLIDE} show="{int(at not in hidden)}">{tree}</p:sld>'
    return office_package("ppt/presentation.xml", "presentationml.presentation", parts)


def web_page(body):
    return (
        f'<!DOCTYPE html>\n<html><head><meta charset="utf-8"/></head><body>\n{body}</body></html>\n'
    )


def _docx(title, paragraphs):
    heading = paragraph(title, properties='<w:outlineLvl w:val="0"/>')
    return word_file(heading + "".join(paragraph(run(text)) for text in paragraphs))


def _odt(title, paragraphs):
    body = "".join(f"<text:p>{escape(text)}</text:p>" for text in paragraphs)
    return open_document(f'<text:h text:outline-level="1">{title}</text:h>{body}')


def _rtf(title, paragraphs):
    def spelled(text):
        return "".join(
            one if one < "\x7f" and one not in "\\{}" else f"\\u{ord(one)}?" for one in text
        )

    body = "".join(f"{spelled(text)}\\par\n" for text in paragraphs)
    return f"{{\\rtf1\\ansi {{\\b {spelled(title)}}}\\par\n{body}}}\n".encode()


def _tags(paragraphs):
    return "".join(f"<p>{escape(text)}</p>\n" for text in paragraphs)


def _epub(title, paragraphs):
    return book(title, [_tags(paragraphs[at : at + 50]) for at in range(0, len(paragraphs), 50)])


def _pptx(title, paragraphs):
    return presentation([shape(title, "ctrTitle"), *map(shape, paragraphs)])


def _wrapped(*paragraphs):
    return (
        "\n\n".join(textwrap.fill(text, 72, break_on_hyphens=False) for text in paragraphs) + "\n"
    )


def _cues(paragraphs, comma):
    def time(seconds):
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{comma}000"

    cues = []
    for pauses, text in enumerate(paragraphs):
        for line in textwrap.wrap(text, 60, break_on_hyphens=False):
            start = 3 * (len(cues) + pauses)
            cues.append(f"{len(cues) + 1}\n{time(start)} --> {time(start + 3)}\n{line}\n")
    return "\n".join(cues)


def _eml(title, paragraphs):
    message = EmailMessage()
    message["Subject"] = title
    message.set_content(_wrapped(*paragraphs))
    return bytes(message)


# By extension: a function from a title and paragraphs to a file. Subtitles have no title.
SAVERS = {
    "txt": lambda title, paragraphs: _wrapped(title, *paragraphs).encode(),
    "md": lambda title, paragraphs: _wrapped(f"# {title}", *paragraphs).encode(),
    "html": lambda title, paragraphs: web_page(f"<h1>{title}</h1>\n{_tags(paragraphs)}").encode(),
    "docx": _docx,
    "odt": _odt,
    "rtf": _rtf,
    "epub": _epub,
    "pptx": _pptx,
    "eml": _eml,
    "srt": lambda _, paragraphs: _cues(paragraphs, ",").encode(),
    "vtt": lambda _, paragraphs: f"WEBVTT\n\n{_cues(paragraphs, '.')}".encode(),
}
