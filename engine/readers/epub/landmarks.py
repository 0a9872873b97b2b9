"""The pages that a book itself names as front or back matter."""

from collections.abc import Iterator

from engine.document import Kind
from engine.readers.decoding import decode
from engine.readers.html.tree import unpruned
from engine.readers.package import Element, Package, attribute, resolve
from engine.readers.source import Source

_KINDS = dict.fromkeys(
    (
        "colophon",
        "copyright-page",
        "cover",
        "index",
        "title-page",
        "titlepage",
        "toc",
        "loi",
        "lot",
    ),
    Kind.FURNITURE,
)
_KINDS |= dict.fromkeys(("notes", "endnotes", "footnotes"), Kind.FOOTNOTE)
_KINDS["bibliography"] = Kind.REFERENCE
_STARTS_OF_TEXT = ("text", "bodymatter")


def page_kinds(package: Package, book: Element, listing: str) -> dict[str, Kind]:
    """Only whole pages count, and not the one on which the text begins."""
    entries = [
        (resolve(part, address), role, "#" in address)
        for part, address, role in _entries(package, book, listing)
    ]
    text = {page for page, role, _ in entries if role in _STARTS_OF_TEXT}
    return {
        page: _KINDS[role]
        for page, role, is_part in entries
        if role in _KINDS and not is_part and page not in text
    }


def _entries(package: Package, book: Element, listing: str) -> Iterator[tuple[str, str, str]]:
    """EPUB 2 has a guide in the book's listing, and EPUB 3 landmarks on a page of navigation."""
    for entry in book.iter("{*}reference"):
        yield listing, attribute(entry, "href"), attribute(entry, "type")
    for item in book.iter("{*}item"):
        part = resolve(listing, attribute(item, "href"))
        if "nav" in attribute(item, "properties").split() and part in package:
            page = Source(package.name, package.markup(part) or b" ")
            for link in unpruned(decode(page), package.name).iterfind(".//nav//a"):
                yield part, link.get("href", ""), link.get("epub:type", "")
