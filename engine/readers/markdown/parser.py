"""markdown-it, set up to report progress, to drop no text, and to pass quickly over plain prose."""

import re
from html import escape

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from engine.limits import MAX_MARKDOWN_NESTING, nested_too_deeply
from engine.progress import Progress

# Lines that open with a letter or a quotation mark start no other block, nor does a blank one.
_PROSE = re.compile(r"((?>(?:(?:[^\W\d_]|[\"'“‘«—])[^\n]*+\n){1,2000}))(?=\n(?!\s{0,9}[:~])|\Z)")
_INLINE_SIGNS = (*"\\`*_[<&~", " \n", "\n ", "\n\t")
# CommonMark has no lettered lists, and would run their items together.
_LETTERED_ITEM = re.compile(
    r"\n(?:(?<=[.:;>*]\n)|(?<=; and\n)|(?<=; or\n))[ \t]*+(?=\(?(?:[a-z]|[ivx]{2,4})[.)] )"
)
# Named in a sentence, these would take all that follows for their content.
_SWALLOWING_TAG = re.compile(
    r"<(title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext|select|object|template"
    r"|svg|video|audio|canvas|button|noscript|dialog)[\s>]",
    re.IGNORECASE,
)
_HEADING_ATTRIBUTES = re.compile(r" \{[#.][^{}]*\}\Z")


def to_html(text: str, name: str, progress: Progress) -> str:
    def watch(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
        progress.step(line, 2 * state.lineMax)
        if state.level >= MAX_MARKDOWN_NESTING:
            raise nested_too_deeply(name)
        return state.level == 0 and _prose(state, line)

    def inlines(state: StateCore) -> None:
        for done, token in enumerate(state.tokens, len(state.tokens)):
            if token.type == "inline":
                progress.step(done, 2 * len(state.tokens))
                token.children = _inline(token.content, state)

    parser = MarkdownIt("commonmark", {"maxNesting": MAX_MARKDOWN_NESTING + 3})
    parser.enable(["table", "strikethrough"]).use(footnote_plugin).use(deflist_plugin)
    parser.block.ruler.before("table", "watch", watch)
    parser.core.ruler.before("inline", "headings", _name_headings)
    parser.core.ruler.at("inline", inlines)
    parser.core.ruler.before("footnote_tail", "uncited", _cite_remaining_notes)
    return parser.render(text)


def _prose(state: StateBlock, line: int) -> bool:
    """The parser's own rules would each be tried twice on every line of the paragraph."""
    if not (found := _PROSE.match(state.src, state.bMarks[line])):
        return False
    state.line = line + found[1].count("\n")
    content = found[1].strip()
    if _has_markup(content):
        state.push("paragraph_open", "p", 1)
        state.push("inline", "", 0).content = content
        state.push("paragraph_close", "p", -1)
    else:
        state.push("html_block", "", 0).content = f"<p>{content}</p>\n"
    return True


def _has_markup(content: str) -> bool:
    return any(map(content.__contains__, _INLINE_SIGNS)) or bool(_LETTERED_ITEM.search(content))


def _inline(content: str, state: StateCore) -> list[Token]:
    if not _has_markup(content):
        return [Token("text", "", 0, content=content)]
    content = _LETTERED_ITEM.sub("<br><br>", content)
    tokens = state.md.inline.parse(content, state.md, state.env, [])
    closed = {token.content.lower() for token in tokens if token.type == "html_inline"}
    for token in tokens:
        tag = _SWALLOWING_TAG.match(token.content) if token.type == "html_inline" else None
        if tag and f"</{tag[1].lower()}>" not in closed:
            token.content = escape(token.content)
    return tokens


def _name_headings(state: StateCore) -> None:
    """As in Pandoc, a heading may end in attributes, and its text in brackets is a link to it."""
    references = state.env.setdefault("references", {})
    for opening, heading in zip(state.tokens, state.tokens[1:], strict=False):
        if opening.type == "heading_open":
            heading.content = _HEADING_ATTRIBUTES.sub("", heading.content)
            references.setdefault(normalizeReference(heading.content), {"href": "#", "title": ""})


def _cite_remaining_notes(state: StateCore) -> None:
    """The parser drops a note that nothing refers to."""
    for label, number in list(state.env.get("footnotes", {}).get("refs", {}).items()):
        if number < 0:
            state.md.inline.parse(f"[^{label[1:]}]", state.md, state.env, [])
