"""The ZIP of XML parts that DOCX, ODT, PPTX and EPUB all are, opened within the limits."""

from __future__ import annotations

import posixpath
from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED

from lxml import etree

from engine import limits
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.source import Source

Element: TypeAlias = etree._Element

_STRETCH = 1 << 18
_LONGEST_USUAL_TEXT = 10_000_000  # bytes; the parser has to be told to take a longer paragraph


class Package:
    """Parts are named by their paths inside the archive, in any case; nothing outside is opened."""

    def __init__(self, source: Source, progress: Progress) -> None:
        self.name = source.name
        self.archive = source.archive
        self._progress = progress
        self._entries = {entry.filename.lower(): entry for entry in self.archive.infolist()}
        self._markup_bytes = 0
        self._parser = _parser(huge=False)
        # zipfile unpacks no more than an entry declares, so the declared sizes can be trusted.
        if sum(entry.file_size for entry in self.archive.infolist()) > limits.MAX_UNPACKED_BYTES:
            raise limits.unpacks_too_large(self.name)
        for entry in self.archive.infolist():
            if entry.flag_bits & 1:
                raise refusals.locked(self.name)
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise refusals.damaged(self.name)

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._entries

    def markup(self, part: str) -> bytes:
        entry = self._entries[part.lower()]
        self._markup_bytes += entry.file_size
        if self._markup_bytes > limits.MAX_MARKUP_BYTES:
            raise limits.unpacks_too_large(self.name)
        with self.archive.open(entry) as stream:
            data = stream.read(entry.file_size)
        limits.check_undecoded(self.name, data, limits.TAGS)
        return data

    def tree(self, part: str, lighten: Callable[[bytes], bytes] = bytes) -> Element:
        """`lighten` may drop needless tags; it is given whole ones, a stretch at a time."""
        data = self.markup(part)
        parser = _parser(huge=True) if len(data) > _LONGEST_USUAL_TEXT else self._parser
        start = 0
        try:
            while start < len(data):
                self._progress.check()
                end = data.find(b">", start + _STRETCH) + 1 or len(data)
                parser.feed(lighten(data[start:end]))
                start = end
            return parser.close()
        except etree.XMLSyntaxError as error:
            if "Excessive depth" in str(error):
                raise limits.nested_too_deeply(self.name) from error
            raise

    def related(self, part: str) -> dict[str, tuple[str, str]]:
        """An Office part's relationships, by id: the last word of the type, and the part meant."""
        folder, slash, name = part.rpartition("/")
        listing = f"{folder}{slash}_rels/{name}.rels"
        found = {}
        for link in self.tree(listing).iter("{*}Relationship") if listing in self else ():
            target = resolve(part, link.get("Target", ""))
            if link.get("TargetMode") != "External" and target in self:
                found[link.get("Id", "")] = (link.get("Type", "").rpartition("/")[2], target)
        return found

    def main_part(self) -> str:
        return dict(self.related("").values())["officeDocument"]


def _parser(*, huge: bool) -> etree.XMLParser:
    return etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False, huge_tree=huge)


def resolve(part: str, reference: str) -> str:
    """The path in the archive that a part means by a relative address."""
    path = unquote(reference.partition("#")[0])
    if not path.startswith("/"):
        path = f"/{part.rpartition('/')[0]}/{path}"
    return posixpath.normpath(path).lstrip("/")


def _local(tag: object) -> str:
    """A tag without its namespace, which differs between versions; "" for a comment or entity."""
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


local: Callable[[object], str] = lru_cache(maxsize=1024)(_local)


def attribute(element: Element | None, name: str, default: str = "") -> str:
    """An attribute's value, in whichever namespace it is."""
    if element is not None:
        for key, value in element.items():
            if local(key) == name:
                return value
    return default


def children(element: Element | None) -> dict[str, Element]:
    """An element's children by their local names."""
    return {} if element is None else {local(child.tag): child for child in element}
