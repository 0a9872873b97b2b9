"""Reference lists: the entries under a heading that says so, for as long as they look like entries."""

import re

from engine.document import HEADINGS, Block, Kind
from engine.text.headings import PART, looks_like_heading

HEADING = re.compile(
    r"(?:#+ |[\dIVX]{1,4}\.? +)?(?:references?(?: and notes| cited| list)?|(?:selected? )?bibliography"
    r"|(?:works|literature) cited|sources|further reading|external links|citations"
    r"|(?:список )?(?:использованн\w+ |цитируем\w+ )?(?:литератур[аы]|источник(?:и|ов))(?: и литературы)?"
    r"|библиографи\w+(?: список)?|(?:пайдаланыл?ған |қолданылған )?әдебиет(?:тер)?(?: тізімі)?"
    r"|literatur(?:verzeichnis)?|quellen(?:verzeichnis)?|einzelnachweise|weblinks|références"
    r"|bibliogra(?:phie|f[ií]a|fie)|refer[eê]ncias(?: bibliográficas)?|riferimenti|referenties"
    r"|literatuur|bronnen|参考文献)[.:]?",
    re.IGNORECASE,
)
SOURCE = re.compile(
    r"\b(?:1[5-9]|20)\d\d[a-z]?\b|https?:|www\.|\bdoi\b|ISBN|\bpp?\. ?\d|\bn\.d\.|[Ii]bid"
)
CITED = re.compile(
    r"\[\w{1,12}\]|\d{1,3}[.)]? |[↑^]|[\w'’ -]{2,30},? [A-ZА-ЯӘҚ]{1,2}[.,]|[A-ZА-Я]\. ?[A-ZА-Я]"
    r"|[\w'’-]{2,20}, [A-ZА-Я]\w+[.,]|.{0,200}?(?:[.,] \(?|\()(?:19|20)\d\d[a-z]?[.)]"
)
BRACKETED = re.compile(r"\[\d{1,3}\] ")
LONGEST_ENTRY = 500
LOOK_AHEAD = 3


def mark_references(blocks: list[Block]) -> None:
    end = 0
    for index, block in enumerate(blocks):
        if index < end:
            continue
        if (
            len(block.text) < 60
            and block.kind in (Kind.BODY, *HEADINGS)
            and HEADING.fullmatch(block.text)
        ):
            end = _end_of_list(blocks, index + 1, block.level)
            if end > index + 1 and block.kind is Kind.BODY:
                blocks[index] = block._replace(kind=Kind.HEADING, level=1)
            _mark(blocks, index + 1, end)
        elif block.text.startswith("[1] "):
            end = index
            while end < len(blocks) and _is_bare_entry(blocks[end].text):
                end += 1
            if end - index >= LOOK_AHEAD:
                _mark(blocks, index, end)


def _mark(blocks: list[Block], start: int, end: int) -> None:
    for index in range(start, end):
        if blocks[index].kind is Kind.BODY:
            blocks[index] = blocks[index]._replace(kind=Kind.REFERENCE)


def _end_of_list(blocks: list[Block], start: int, level: int) -> int:
    """Just past the last entry. A few lines that are not plainly entries may come between."""
    end, doubtful = start, 0
    for index in range(start, len(blocks)):
        block = blocks[index]
        if (
            block.kind in HEADINGS
            and not block.level > level > 0
            or PART.match(block.text)
            and looks_like_heading(block.text)
        ):
            break
        if block.kind not in (Kind.BODY, Kind.REFERENCE):
            continue
        if _is_entry(block.text) or (block.continues and end > start and not doubtful):
            end, doubtful = index + 1, 0
        elif (doubtful := doubtful + 1 + len(block.text) // 150) > LOOK_AHEAD:
            break
    return end


def _is_entry(text: str) -> bool:
    if CITED.match(text):
        return (
            bool(SOURCE.search(text))
            or len(text) < LONGEST_ENTRY / 2
            and not looks_like_heading(text)
        )
    words = text.split()
    lower = sum(word.isalpha() and word.islower() for word in words)
    return len(text) < LONGEST_ENTRY and bool(SOURCE.search(text)) and lower < 0.6 * len(words)


def _is_bare_entry(text: str) -> bool:
    """Judgments number their paragraphs in brackets too, so an author must follow the number."""
    number = BRACKETED.match(text)
    return bool(
        number
        and len(text) < LONGEST_ENTRY
        and SOURCE.search(text)
        and CITED.match(text, number.end())
    )
