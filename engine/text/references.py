"""Reference lists: the entries under a heading that says so, for as long as they look like it."""

import re
from collections.abc import Callable

from engine.document import HEADINGS, Block, Kind
from engine.progress import Progress
from engine.text.heading_words import PART, looks_like_heading
from engine.text.walking import mark_body, numbered

HEADING = re.compile(
    r"(?:#+ |[\dIVX]{1,4}\.? +)?(?:references?(?: and notes| cited| list)?|notes and references"
    r"|(?:normative|informative) references|нормативные ссылки"
    r"|(?:select(?:ed)? )?bibliography|(?:works|literature) cited|further reading|external links"
    r"|список (?:использованн\w+ |цитируем\w+ )?(?:литературы|источников)(?: и литературы)?"
    r"|библиографи\w+(?: список)?|(?:пайдаланыл?ған |қолданылған )?әдебиеттер(?: тізімі)?"
    r"|(?:literatur|quellen)verzeichnis|einzelnachweise|weblinks|références(?: bibliographiques)?"
    r"|bibliogra(?:phie|f[ií]a|fie)|refer[eê]ncias(?: bibliográficas)?|referenties|参考文献"
    r"|(?P<doubtful>sources|citations|(?:end|foot)?notes|literature|литература|источники|примечания"
    r"|әдебиет|literatuu?r|quellen|bronnen|riferimenti)"
    r"|(?P<index>(?:subject |author )?index|(?:предметный|алфавитный|именной) указатель))[.:]?",
    re.IGNORECASE,
)
SOURCE = re.compile(
    r"\b(?:1[5-9]|20)\d\d[a-z]?\b|https?:|www\.|\bdoi\b|ISBN|\b(?:pp?|[Сс])\. ?\d|\bn\.d\.|[Ii]bid"
)
NUMBER = re.compile(r"(?:\[\w{1,12}\]|\(?\d{1,3}[.)]?|[↑^•*-]|[¹²³⁰⁴-⁹]+)\s+")
AUTHOR = re.compile(
    r"(?:[\w'’-]{2,20} ){0,2}[\w'’-]{2,20},? [A-ZА-ЯӘҚ]{1,2}[.,]|[A-ZА-Я]\. ?[A-ZА-Я]"
    r"|[\w'’-]{2,20}, [A-ZА-Я]\w+(?: [A-Z])?[.,]|.{0,300}?\D(?:\. | \()(?:19|20)\d\d[a-z]?[.)]"
)
INDEXED = re.compile(
    r"[^.!?]{2,80}?(?:, ?\d{1,4}\b[\d,;–\- nf.]*$| \d{1,4}$|[,.] (?:[Ss]ee|см\.) )"
)
LONGEST_HEADING = 60
LONGEST_ENTRY = 500
FEWEST_INDEXED = 6
LOOK_AHEAD = 3  # short lines that are not plainly entries may come between those that are


def mark_references(blocks: list[Block], progress: Progress) -> None:
    end = 0
    for index, block in numbered(blocks, progress):
        if index < end:
            continue
        if len(block.text) < LONGEST_HEADING and (heading := HEADING.fullmatch(block.text)):
            if block.kind in (Kind.BODY, *HEADINGS):
                end = _mark_list(blocks, index, heading)
        elif block.text.startswith("[1] "):
            end = _end_of_list(blocks, index, _is_bracketed_entry, look_ahead=0)
            if end - index >= LOOK_AHEAD:
                mark_body(blocks, range(index, end), Kind.REFERENCE)


def name_reference_lists(blocks: list[Block], progress: Progress) -> None:
    """The line above a list is its heading, however the document marks its other headings."""
    for index, block in numbered(blocks[:-1], progress):
        above = blocks[index + 1].kind is Kind.REFERENCE and block.kind is Kind.BODY
        if above and HEADING.fullmatch(block.text):
            blocks[index] = block._replace(kind=Kind.HEADING, level=1)


def _mark_list(blocks: list[Block], index: int, heading: re.Match[str]) -> int:
    is_entry = _is_indexed if heading["index"] else _is_cited if heading["doubtful"] else _is_entry
    end = _end_of_list(blocks, index + 1, is_entry, LOOK_AHEAD, blocks[index].level)
    entries = sum(is_entry(block.text) for block in blocks[index + 1 : end])
    if not heading["index"] or entries >= FEWEST_INDEXED:
        mark_body(blocks, range(index + 1, end), Kind.REFERENCE)
    return end


def _end_of_list(
    blocks: list[Block],
    start: int,
    is_entry: Callable[[str], bool],
    look_ahead: int,
    level: int = 0,
) -> int:
    """Just past the last entry. Only a heading deeper than the list's own `level` lies within."""
    end, doubt = start, 0
    for index in range(start, len(blocks)):
        block = blocks[index]
        if block.kind in HEADINGS and not (block.level > level > 0 or len(block.text) == 1):
            break
        if PART.match(block.text) and looks_like_heading(block.text):
            break
        if block.kind not in (Kind.BODY, Kind.REFERENCE, *HEADINGS):
            continue
        if is_entry(block.text) or (block.continues and end > start and not doubt):
            end, doubt = index + 1, 0
        elif (doubt := doubt + 1 + len(block.text) // 150) > look_ahead:
            break
    return end


def _is_entry(text: str) -> bool:
    """Under a heading that can mean nothing else, anything that names a source and is not prose."""
    number = NUMBER.match(text)
    if number or AUTHOR.match(text):
        short = len(text) < LONGEST_ENTRY / 2 and not looks_like_heading(text)
        return short or bool(SOURCE.search(text, 0, 2 * LONGEST_ENTRY))
    return len(text) < LONGEST_ENTRY and bool(SOURCE.search(text)) and not _is_prose(text)


def _is_cited(text: str) -> bool:
    """Under "Notes" or "Sources", which may as well head prose, an author or an address."""
    if len(text) > LONGEST_ENTRY or not SOURCE.search(text):
        return False
    number = NUMBER.match(text)
    return bool(AUTHOR.match(text, number.end() if number else 0) or "http" in text) and (
        not _is_prose(text)
    )


def _is_bracketed_entry(text: str) -> bool:
    """Judgments number their paragraphs in brackets too, so an author must follow the number."""
    return text.startswith("[") and _is_cited(text)


def _is_indexed(text: str) -> bool:
    return len(text) < LONGEST_ENTRY and bool(INDEXED.match(text))


def _is_prose(text: str) -> bool:
    words = text.split()
    return sum(word.isalpha() and word.islower() for word in words) > 0.6 * len(words)
