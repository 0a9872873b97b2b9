"""Markdown: CommonMark with tables, footnotes, definition lists and front matter."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from engine.document import Block, Document, Kind
from engine.limits import MAX_MARKDOWN_NESTING, nested_too_deeply
from engine.progress import Progress
from engine.readers.decoding import decode
from engine.readers.finishing import finished
from engine.readers.html.flow import flow
from engine.readers.html.tree import parse
from engine.readers.paragraphs import paragraph_blocks
from engine.readers.source import Source

_FRONT_MATTER = re.compile(
    r"(?:---|\+\+\+) *\n(?=[\w-]+ *[:=])((?:.*\n){1,300}?)(?:---|\.\.\.|\+\+\+) *\n"
)
_TITLE_FIELD = re.compile(r"title *[:=] *[\"']?(.*?\w.*?)[\"']?")
_HEADING_ATTRIBUTES = re.compile(r" \{[#.][^{}]*\}\Z")
_DIVISION_FENCE = re.compile(r"^ {0,3}:::.*$", re.MULTILINE)
# CommonMark has no lettered lists, and would run their items together.
_LETTERED_ITEM = re.compile(r"([.:;>*]|; and|; or)\n[ \t]*(?=\(?(?:[a-z]|[ivx]{2,4})[.)] )")
_HARD_SPACE_AFTER_MARKER = re.compile(r"^( *+(?:#{1,6}|[-*+>]|\d{1,9}\.))\xa0", re.MULTILINE)
_DRAWN_TABLE = re.compile(r"\+[-=:]{3}|--- ---")


def read(source: Source, progress: Progress) -> Document:
    text = decode(source)
    blocks: list[Block] = []
    if front := _FRONT_MATTER.match(text):
        blocks = [block for line in front[1].splitlines() for block in _field(line)]
        text = text[front.end() :]
    text = _HARD_SPACE_AFTER_MARKER.sub(r"\1 ", _DIVISION_FENCE.sub("", text))
    html = _parser(source.name, progress).render(text)
    blocks += map(_without_extensions, flow(parse(html, source.name), progress))
    return finished(blocks, progress)


def _field(line: str) -> list[Block]:
    if len(line) < 300 and (title := _TITLE_FIELD.fullmatch(line)):
        return paragraph_blocks(Block(title[1], Kind.TITLE))
    return paragraph_blocks(Block(line, Kind.FURNITURE))


def _without_extensions(block: Block) -> Block:
    """Pandoc's additions, which the parser leaves in the text."""
    if block.kind is Kind.HEADING:
        return block._replace(text=_HEADING_ATTRIBUTES.sub("", block.text))
    if block.kind is Kind.BODY and _DRAWN_TABLE.search(block.text):
        return block._replace(kind=Kind.TABLE)
    return block


def _parser(name: str, progress: Progress) -> MarkdownIt:
    """With rules that match nothing, but report progress and refuse what the parser would drop."""

    def watch_blocks(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
        progress.step(line, 2 * state.lineMax)
        if state.level >= MAX_MARKDOWN_NESTING:
            raise nested_too_deeply(name)
        return False

    def watch_inlines(state: StateCore) -> None:
        for done, token in enumerate(state.tokens, len(state.tokens)):
            progress.step(done, 2 * len(state.tokens))
            if token.type == "inline":
                content = _LETTERED_ITEM.sub(r"\1<br><br>", token.content)
                token.children = state.md.inline.parse(content, state.md, state.env, [])

    parser = MarkdownIt("commonmark", {"maxNesting": MAX_MARKDOWN_NESTING + 3})
    parser.enable(["table", "strikethrough"]).use(footnote_plugin).use(deflist_plugin)
    parser.block.ruler.before("table", "watch", watch_blocks)
    parser.core.ruler.at("inline", watch_inlines)
    return parser
