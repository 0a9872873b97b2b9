"""Parse HTML into a tree that holds only what a browser would show."""

import re

from lxml import etree, html

from engine.limits import nested_too_deeply
from engine.messages import Message
from engine.readers.formulas import spelled
from engine.readers.html.roles import HEADING_LEVELS
from engine.readers.package import Element

_NEVER_SHOWN = frozenset(
    "script style template noscript svg iframe object audio video canvas select textarea "  # noqa: SIM905
    "del rt rp annotation annotation-xml xml datalist noframes noembed".split()
)
_COMMENT_CLASSES = frozenset({"MsoCommentReference", "MsoCommentText", "msocomtxt", "msoDel"})
_FORMULAS = ("math", "m:math", "mml:math")
_FORMULA_COPIES = frozenset({"katex-html", "MathJax_Preview"})
_HIDING = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden)", re.IGNORECASE)
_CLASS_SELECTOR = re.compile(r"(?:[a-z]+)?\.([\w-]+)")
_CSS_PIECE = re.compile(r"([^{}]*+)([{}]|\Z)")
_CSS_COMMENT = re.compile(r"/\*(?:.*?\*/|.*)|<!--|-->", re.DOTALL)


def parse(
    markup: str, name: str | Message, hidden_by_links: frozenset[str] = frozenset()
) -> Element:
    """`hidden_by_links` are the classes that style sheets outside the page hide."""
    root = unpruned(markup, name)
    styles = "".join(style.text or "" for style in root.iter("style"))
    unseen = hidden_classes(styles) | hidden_by_links | _COMMENT_CLASSES | _FORMULA_COPIES
    _spell_formulas(root)
    # The parser leaves elements that it does not know in the head, if no tag opened the body.
    for element in root.iterfind("*//*"):
        if _is_hidden(element, unseen):
            element.tag = "script"
    etree.strip_elements(root, "script", with_tail=False)
    return root


def unpruned(markup: str, name: str | Message) -> Element:
    """The tree with what is hidden still in it."""
    parser = html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True, huge_tree=True
    )
    # The parser drops what follows an early end tag, which browsers go on to show.
    data = re.sub(rb"(?i)</(?:body|html)>", b"", markup.encode("utf-8", "replace"))
    root = etree.fromstring(data or b" ", parser)
    if any("Excessive depth" in error.message for error in parser.error_log):
        raise nested_too_deeply(name)
    return html.Element("html") if root is None else root


def _spell_formulas(root: Element) -> None:
    for formula in list(root.iter(*_FORMULAS)):
        if next(formula.iterancestors("html"), None) is not None:  # not inside an earlier one
            formula[:], formula.text = [], " ".join(spelled(formula).split())


def _is_hidden(element: Element, unseen_classes: frozenset[str]) -> bool:
    if element.tag == "button":  # In a heading, it is the question that a page folds out.
        return next(element.iterancestors(*HEADING_LEVELS), None) is None
    if element.tag in _NEVER_SHOWN or (element.tag == "dialog" and element.get("open") is None):
        return True
    is_hidden = bool(element.attrib) and (
        element.get("hidden", "until-found") != "until-found"
        or _HIDING.search(element.get("style", "")) is not None
        or not unseen_classes.isdisjoint(element.get("class", "").split())
    )
    # A formula is hidden only for the sake of a picture of it.
    return is_hidden and [child.tag for child in element[:2]] != ["math"]


def hidden_classes(styles: str) -> frozenset[str]:
    """Classes that a plain rule hides on every screen, and that no other rule shows again."""
    hidden: set[str] = set()
    shown: set[str] = set()
    selectors: list[str] = []
    for piece in _CSS_PIECE.finditer(_CSS_COMMENT.sub("", styles)):
        if piece[2] == "{":
            selectors.append(piece[1])
        elif selectors:
            selector = selectors.pop()
            if not _HIDING.search(piece[1]):
                if "display" in piece[1] or "visibility" in piece[1]:
                    shown.update(re.findall(r"\.([\w-]+)", selector))
            elif not selectors:
                plain = (_CLASS_SELECTOR.fullmatch(one.strip()) for one in selector.split(","))
                hidden.update(match[1] for match in plain if match)
    return frozenset(hidden - shown)
