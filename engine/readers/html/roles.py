"""What an HTML element's tag, role and class say about the text inside it."""

import re

from engine.document import Kind
from engine.readers.package import Element

BLOCK_TAGS = frozenset(
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset "  # noqa: SIM905
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol "
    "p pre section summary table td th tr ul xmp".split()
)
HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)}

_TAG_KINDS = {
    "caption": Kind.CAPTION,
    "figcaption": Kind.CAPTION,
    "nav": Kind.FURNITURE,
    "pre": Kind.CODE,
    "xmp": Kind.CODE,
}
_NAMED_KIND = re.compile(
    r"(?:doc-|mso)?(?:"
    r"(?P<footnote>(?:foot|end|rear)-?notes?(?:text)?|sd(?:foot|end)note\d*)"
    r"|(?P<reference>references|reflist|ref-list|bibliography|biblioentry|csl-entry)"
    r"|(?P<caption>(?:thumb|wp-|image-|media-|fig)?caption(?:-text)?)"
    r"|(?P<furniture>toc\d?|table-of-contents|navigation|navbox|hatnote|byline|pg-boilerplate"
    r"|comment-?(?:list|body|content|text)|comments-(?:area|section|list)|comments|disqus_thread"
    r"|copyright(?:-page)?|imprint|colophon|titlepage|landmarks|page-list|gmail_signature)"
    r")"
)
_MARKERS = frozenset(
    "pagenum pagebreak doc-pagebreak noteref doc-noteref footnote-ref footnote-backref "  # noqa: SIM905
    "footnote-back sdfootnoteanc sdendnoteanc sdfootnotesym sdendnotesym msofootnotereference "
    "doc-backlink mw-editsection mw-cite-backlink headerlink sr-only visually-hidden "
    "off-screen screen-reader-text".split()
)


def kind_of(element: Element) -> Kind | None:
    if element.tag in _TAG_KINDS:
        return _TAG_KINDS[str(element.tag)]
    names = _names(element)
    if element.tag == "body":  # Its classes describe the site's theme, not the text.
        names = element.get("epub:type", "").split()
    if element.get("title") in ("header", "footer"):  # LibreOffice's running heads
        return Kind.FURNITURE
    if "msotitle" in names:
        return Kind.TITLE
    match = next(filter(None, map(_NAMED_KIND.fullmatch, names)), None)
    return Kind(str(match.lastgroup)) if match else None


def is_marker(element: Element) -> bool:
    """A page number, footnote sign or link that the publisher set in the middle of the text."""
    names = _names(element)
    if element.tag == "sup":
        linked = len(element) > 0 and element[0].tag == "a" and "#" in element[0].get("href", "")
        if linked or "reference" in names or "noprint" in names:
            return True
    return not _MARKERS.isdisjoint(names)


def _names(element: Element) -> list[str]:
    if not element.attrib:
        return []
    keys = ("class", "role", "epub:type") + (("id",) if element.tag in ("div", "table") else ())
    return " ".join([element.get(key, "") for key in keys]).lower().split()
