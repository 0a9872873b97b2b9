"""Markdown: CommonMark with tables, footnotes, definition lists and front matter."""

import re

from engine.document import Block, Document, Kind
from engine.progress import Progress
from engine.readers.decoding import decode
from engine.readers.finishing import finished
from engine.readers.html.flow import flow
from engine.readers.html.tree import parse
from engine.readers.markdown.parser import to_html
from engine.readers.paragraphs import paragraph_blocks
from engine.readers.source import Source

_FRONT_MATTER = re.compile(
    r"(?:---|\+\+\+) *\n(?=(?:#.*\n){0,20}[\w-]+ *[:=])((?:.*\n){1,300}?)(?:---|\.\.\.|\+\+\+) *\n"
)
_TITLE_FIELD = re.compile(r"title *[:=] *[\"']?(.*?\w.*?)[\"']?")
# The opening of a division or an alert, up to the title that it may have.
_BOX_SIGN = re.compile(
    r"\n(?: {0,3}:::++ ?(?:\{[^{}\n]*+\}|[\w-]*+) ?:*+|(> ?)\[![A-Za-z]{1,20}\][+-]?) *+(.*)"
)
_HARD_SPACE_AFTER_MARKER = re.compile(r"(\n *+(?:#{1,6}|[-*+>]|\d{1,9}\.))\xa0")
_DRAWN_TABLE = re.compile(r"\+[-=:]{3}|--- ---")


def read(source: Source, progress: Progress) -> Document:
    text = decode(source)
    blocks: list[Block] = []
    if front := _FRONT_MATTER.match(text):
        blocks = [block for line in front[1].splitlines() for block in _field(line)]
        text = text[front.end() :]
    text = _HARD_SPACE_AFTER_MARKER.sub(r"\1 ", _BOX_SIGN.sub(r"\n\1\2\n\1", f"\n{text}"))
    html = to_html(text, source.name, progress)
    blocks += map(_marked_if_drawn, flow(parse(html, source.name), progress))
    return finished(blocks, progress)


def _field(line: str) -> list[Block]:
    if len(line) < 300 and (title := _TITLE_FIELD.fullmatch(line)):
        return paragraph_blocks(Block(title[1], Kind.TITLE))
    return paragraph_blocks(Block(line, Kind.FURNITURE))


def _marked_if_drawn(block: Block) -> Block:
    """Pandoc's tables, ruled with hyphens, which the parser takes for paragraphs."""
    is_drawn = block.kind is Kind.BODY and _DRAWN_TABLE.search(block.text)
    return block._replace(kind=Kind.TABLE) if is_drawn else block
