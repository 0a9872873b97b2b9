"""EPUB books: the pages of the spine, in reading order."""

import re
from html import escape

from engine.document import Block, Document, Kind
from engine.limits import WordCount
from engine.messages import Message
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.decoding import decode
from engine.readers.epub.landmarks import page_kinds
from engine.readers.finishing import finished, set_aside, without_cover
from engine.readers.html.flow import flow
from engine.readers.html.tree import hidden_classes, parse
from engine.readers.package import Element, Package, attribute, resolve
from engine.readers.paragraphs import paragraph_blocks
from engine.readers.source import Source

_CHARACTER_DATA = re.compile(r"<!\[CDATA\[(.*?)(?:\]\]>|\Z)", re.DOTALL)


def read(source: Source, progress: Progress) -> Document:
    package = Package(source, progress)
    listing = attribute(package.tree("META-INF/container.xml").find(".//{*}rootfile"), "full-path")
    book = package.tree(listing)
    files = {item.get("id"): item for item in book.iter("{*}item")}
    spine = (files.get(entry.get("idref")) for entry in book.iter("{*}itemref"))
    pages = [_path(listing, item) for item in spine if _has_type(item, "html")]
    if _encrypted_parts(package).intersection(pages):
        raise refusals.copy_protected(source.name)
    hidden = hidden_classes(_styles(package, book, listing))
    kinds = page_kinds(package, book, listing) if len(pages) > 1 else {}

    blocks: list[Block] = []
    count = WordCount(source.name)
    for done, page in enumerate(dict.fromkeys(pages)):
        progress.step(done, len(pages))
        if page in package and (data := package.markup(page)):
            root = parse(_as_html(decode(Source(source.name, data))), source.name, hidden)
            found = flow(root, progress, share=(done, len(pages)))
            count.add("\n".join([block.text for block in found]))
            blocks += set_aside(found, kinds[page]) if page in kinds else found
    missing = sum(page not in package for page in pages)
    if not count.words:
        raise refusals.damaged(source.name) if missing else refusals.wordless(source.name)
    note = Message("Sections missing from {name}: {count}", name=source.name, count=missing)
    return finished(
        without_cover(_title(book, blocks) + blocks), progress, [note] if missing else []
    )


def _styles(package: Package, book: Element, listing: str) -> str:
    sheets = {_path(listing, item) for item in book.iter("{*}item") if _has_type(item, "css")}
    return "".join(
        package.markup(one).decode("latin-1") for one in sorted(sheets) if one in package
    )


def _as_html(page: str) -> str:
    """Pages are XML, but too often ill-formed to be parsed so. HTML would drop character data."""
    return _CHARACTER_DATA.sub(lambda data: escape(data[1], quote=False), page)


def _title(book: Element, blocks: list[Block]) -> list[Block]:
    """The catalogue's title, unless the text opens with it or an exporter made it up."""
    title = (book.findtext(".//{*}title") or "").strip()
    if title.lower().startswith(("unknown", "untitled")) or (blocks and blocks[0].text == title):
        return []
    return paragraph_blocks(Block(title, Kind.TITLE))


def _path(listing: str, item: Element | None) -> str:
    return resolve(listing, attribute(item, "href"))


def _has_type(item: Element | None, ending: str) -> bool:
    return ending in attribute(item, "media-type")


def _encrypted_parts(package: Package) -> set[str]:
    """Fonts are often scrambled in books that are otherwise free, so the parts matter."""
    if "META-INF/encryption.xml" not in package:
        return set()
    references = package.tree("META-INF/encryption.xml").iter("{*}CipherReference")
    return {resolve("", attribute(reference, "URI")) for reference in references}
