"""Find the article in a web page, and leave out its surroundings.

trafilatura only points at the article. The blocks come from the page itself, so that they keep
their numbers and kinds, and whatever lies inside the article stays visible.
"""

import re
from itertools import pairwise
from typing import cast

from lxml.html import HtmlElement

from engine.document import HEADINGS, Block, Kind
from engine.progress import Progress
from engine.readers.finishing import without_cover
from engine.readers.html.flow import flow
from engine.readers.package import Element
from engine.readers.paragraphs import is_closed, paragraph_blocks

_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]+")
_SITE_PART = re.compile(r"nav|menu|sidebar|footer|comments|cookie|share|banner", re.IGNORECASE)
_ANCHOR_WORDS = 8
_PROSE_WORDS = 20
_LONG_WORDS = 40
_TEASER_LENGTH = 400
_MENU_ENTRIES = 8
_MISSED_PARAGRAPHS = 3
# trafilatura cannot be interrupted, and a page of this size is a book rather than an article.
_MOST_ELEMENTS = 30_000


def article_blocks(root: Element, progress: Progress) -> list[Block]:
    blocks = flow(root, progress)
    if not _has_surroundings(root, blocks):
        return blocks
    if sum(1 for _ in root.iter()) > _MOST_ELEMENTS:
        mains = root.findall(".//main")
        return flow(mains[0], progress) if len(mains) == 1 else blocks
    title = paragraph_blocks(Block(root.findtext(".//title") or "", Kind.HEADING))
    words = [_WORD.findall(block.text.lower()) for block in progress.over(blocks)]
    taken = zip(_chosen(root, words), blocks, strict=True)
    chosen = [is_taken and block.kind is not Kind.FURNITURE for is_taken, block in taken]
    anchors = [at for at, one in enumerate(words) if chosen[at] and len(one) >= _ANCHOR_WORDS]
    if not anchors:
        return blocks
    first = _furthest_prose(blocks, anchors[0], -1)
    last = _furthest_prose(blocks, _last_of_article(anchors, blocks), 1)
    start, end = _widened(blocks, chosen, first, last + 1)
    article = [
        block
        if chosen[at] or _belongs(block, _ANCHOR_WORDS)
        else block._replace(kind=Kind.FURNITURE)
        for at, block in enumerate(blocks[start:end], start)
    ]
    return without_cover(_titled(article, blocks[:start], title))


def _has_surroundings(root: Element, blocks: list[Block]) -> bool:
    if next(root.iter("nav", "footer", "aside", "form"), None) is not None:
        return True
    parts = root.iter("div", "ul", "section", "td")
    if any(_SITE_PART.search(f"{part.get('id')} {part.get('class')}") for part in parts):
        return True
    away = (link for link in root.iter("a") if not link.get("href", "#").startswith("#"))
    linked = sum(len("".join(link.itertext())) for link in away)
    return 10 * linked > sum(len(block.text) for block in blocks)


def _chosen(root: Element, words: list[list[str]]) -> list[bool]:
    """By block: whether most of its pairs of words are in what trafilatura takes."""
    from engine.readers.html.extractor import extract

    text = extract(cast(HtmlElement, root), fast=True, include_comments=False) or ""
    lines = [_WORD.findall(line) for line in text.lower().splitlines()]
    pairs = {pair for line in lines for pair in pairwise(["", *line, ""])}
    return [
        sum(pair in pairs for pair in pairwise(["", *one, ""])) > 0.7 * (len(one) + 1)
        for one in words
    ]


def _last_of_article(anchors: list[int], blocks: list[Block]) -> int:
    """A little text beyond a long run of links is a teaser for another page."""
    last = anchors[-1]
    beyond = 0
    for before, at in reversed(list(pairwise(anchors))):
        beyond += len(blocks[at].text)
        if beyond > _TEASER_LENGTH:
            break
        if sum(block.kind is Kind.FURNITURE for block in blocks[before:at]) >= _MENU_ENTRIES:
            last = before
    return last


def _furthest_prose(blocks: list[Block], edge: int, step: int) -> int:
    """trafilatura can stop early: several long paragraphs beyond its edge are article too."""
    beyond = range(edge + step, len(blocks) if step > 0 else -1, step)
    missed = [
        at for at in beyond if blocks[at].kind is Kind.BODY and _belongs(blocks[at], _LONG_WORDS)
    ]
    return missed[-1] if len(missed) >= _MISSED_PARAGRAPHS else edge


def _widened(blocks: list[Block], chosen: list[bool], start: int, end: int) -> tuple[int, int]:
    """Take in the short lines, headings and notes that open and close the article."""
    while start and blocks[start].level != 1 and (chosen[start - 1] or _belongs(blocks[start - 1])):
        if blocks[start].kind is Kind.HEADING and not chosen[start - 1]:
            break
        start -= 1
    while end < len(blocks) and (chosen[end] or _belongs(blocks[end])):
        if blocks[end].kind is Kind.HEADING and not (chosen[end] or _heads_notes(blocks, end)):
            break
        end += 1
    while blocks[end - 1].kind is Kind.HEADING and end - 1 > start:
        end -= 1
    return start, end


def _heads_notes(blocks: list[Block], at: int) -> bool:
    return any(block.kind in (Kind.FOOTNOTE, Kind.REFERENCE) for block in blocks[at + 1 : at + 2])


def _belongs(block: Block, least_words: int = _PROSE_WORDS) -> bool:
    """Next to the article, a real paragraph is part of it even if trafilatura passed it over."""
    if block.kind is Kind.BODY:
        return block.text.count(" ") >= least_words and is_closed(block.text)
    return block.kind is not Kind.FURNITURE


def _titled(article: list[Block], above: list[Block], named: list[Block]) -> list[Block]:
    """The headline often stands apart from the article, and some pages have it only as a name."""
    opening = next((at for at, block in enumerate(article) if block.kind is Kind.BODY), 0)
    if any(block.kind in HEADINGS and block.level == 1 for block in article[:opening]):
        return article
    name = named[0].text if named else ""
    headings = [block for block in above + article[:opening] if block.kind in HEADINGS]
    fitting = [block for block in headings if block.text in name] or named
    headline = max(fitting, key=lambda block: len(block.text), default=None)
    if headline is None:
        return article
    rest = [block for block in article if block is not headline]
    return [headline._replace(kind=Kind.TITLE, level=0), *rest]
