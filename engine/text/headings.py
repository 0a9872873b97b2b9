"""Titles and headings in text whose format does not mark them."""

import re
from itertools import groupby

from engine.document import HEADINGS, Block, Kind
from engine.text.characters import CLOSING, OPENING, UNSPACED, ends_with_stop
from engine.text.markers import BULLET, NUMBER, opens_item
from engine.text.speakers import is_speaker

LONGEST = 200  # characters
LONGEST_TITLE = 30  # words
LONGEST_HEADING = 18
SHORT = 7
PARAGRAPH = 200  # characters
STACKED = 3  # headings in a row; more short lines than this are a list
_ORDINAL = r"(?:\d+(?:\.\d+)*[A-Z]?|(?-i:[IVXLC]+|[A-ZА-Я])|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|eleven|twelve|первая|вторая|третья)"
PART = re.compile(
    r"(?:(?P<major>book|part|volume|title|act|часть|книга|том|раздел|teil|partie|parte|deel)"
    r"|chapter|section|sec\.|article|appendix|annex|schedule|exhibit|scene|§|глава|статья|приложение"
    rf"|kapitel|anhang|chapitre|annexe|capítulo|capitolo|hoofdstuk) {_ORDINAL}(?:$|[.:]| ?[-–—]| (?-i:(?![a-zа-я])))"
    r"|\d+[- ](?:тарау|бап|бөлім)\b|第.{1,4}[章节節]",
    re.IGNORECASE,
)
SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2}){0,4})\.?\s+(?=\w)|[IVX]{1,5}\.\s+|[A-H]\.\s+")
HASHES = re.compile(r"(#{1,6}) +\S")
RULE = re.compile(r"={3,}|-{3,}|~{3,}")
INNER_STOP = re.compile(r"[^\W\d]{4}[.?!] |[;=。]|://|@")
SECTION_NAMES = ("abstract", "introduction", "summary", "preface", "введение", "кіріспе")


def mark_headings(blocks: list[Block]) -> None:
    """Where the format marks some headings, only those that name or number themselves are added."""
    marked = any(block.kind is Kind.HEADING for block in blocks)
    opening = next((i for i, block in enumerate(blocks) if block.kind is not Kind.FURNITURE), None)
    shaped = [
        index
        for index, block in enumerate(blocks)
        if len(block.text) <= LONGEST
        and block.kind is Kind.BODY
        and looks_like_heading(block.text)
        and not block.continues
    ]
    found = []
    for _, run in groupby(enumerate(shaped), lambda pair: pair[1] - pair[0]):
        found += _headings_among([index for _, index in run], blocks)
    if opening is not None and _is_title(blocks, opening, opening in found):
        blocks[opening] = blocks[opening]._replace(kind=Kind.TITLE, level=0)
    found = [
        i
        for i in found
        if blocks[i].kind is Kind.BODY and (not marked or _declares_itself(blocks[i].text))
    ]
    has_parts = any((part := PART.match(blocks[i].text)) and part["major"] for i in found)
    for index in found:
        level = _level(blocks, index, has_parts)
        blocks[index] = blocks[index]._replace(kind=Kind.HEADING, level=level)


def looks_like_heading(text: str, longest: int = LONGEST_HEADING) -> bool:
    """By its wording alone: short, and not punctuated like a sentence."""
    if HASHES.match(text):
        return True
    if text[-1:] in ",;:—–-" or not (text[0].isalnum() or text[0] in "\"“«'‘§¿"):
        return False
    if part := PART.match(text):
        name = text[part.end() :]
        return _word_count(name) <= longest and (
            not ends_with_stop(name)
            or _is_capitalised(name)
            and not INNER_STOP.search(name)
            and (not name.isupper() or _word_count(name) <= 12)
            or _word_count(name) <= 3
        )
    number = SECTION_NUMBER.match(text)
    name = text[number.end() :] if number else text
    if ends_with_stop(name):
        if name[-1] == "?":
            return (
                name.count(" ") > 1
                and _is_capitalised(name)
                and name[0].isalpha()
                and not name.isupper()
                and not INNER_STOP.search(name)
            )
        return (
            name.isupper()
            and name[-1] == "."
            and name[0].isalpha()
            and _word_count(name) <= (6 if number else 2)
            and len(name) > 6
        )
    if (
        name[0].islower()
        and name.split()[0].islower()
        or INNER_STOP.search(name)
        or (not number and opens_item(text))
    ):
        return False
    if name.rstrip(CLOSING)[-1:] in ",-—" or name.endswith((" and", " or", " the", " of", " и")):
        return False
    return _word_count(name) <= longest and any(map(str.isalpha, name))


def _headings_among(run: list[int], blocks: list[Block]) -> list[int]:
    """Which of some neighbouring short lines head the text below them."""
    previous = blocks[run[0] - 1] if run[0] else Block("")
    declared = [i for i in run if HASHES.match(blocks[i].text) or _is_underlined(blocks, i)]
    following = next(
        (b for b in blocks[run[-1] + 1 : run[-1] + 6] if b.kind is not Kind.FURNITURE), None
    )
    if following is None or is_speaker(previous):
        return declared
    last = blocks[run[-1]].text
    if (
        following.text[:1].islower()
        and following.text.split()[0].islower()
        and not opens_item(following.text)
    ):
        return [i for i in run if i in declared or PART.match(blocks[i].text)]
    listed = (
        len(run) > STACKED
        or previous.text.endswith(":")
        or _are_siblings(previous.text, blocks[run[0]].text)
    )
    listed = listed or any(_are_siblings(blocks[i].text, blocks[i + 1].text) for i in run)
    if listed:
        tail = PART.match(last) or (len(run) > 1 and _stands_out(last, blocks[run[-2]].text))
        return sorted(
            {
                *declared,
                *[i for i in run[-STACKED:] if PART.match(blocks[i].text)],
                *([run[-1]] if tail else []),
            }
        )
    prose = (
        ends_with_stop(following.text)
        or len(following.text) > 80
        or following.text.endswith(":")
        or opens_item(following.text)
        or following.kind is not Kind.BODY
    )
    return [
        i
        for i in run
        if i in declared
        or PART.match(blocks[i].text)
        or (prose and _is_brief(blocks[i].text, following.text))
    ]


def _is_brief(text: str, following: str) -> bool:
    """A longer line could be a sentence that lacks its stop, so it needs more in its favour."""
    if text[0] in OPENING and text[-1] in CLOSING:
        return False
    if _word_count(text) <= SHORT:
        return True
    if text.isupper():
        return _word_count(text) <= 12
    return (
        _is_capitalised(text)
        or (
            len(following) >= PARAGRAPH
            and ", " not in text
            and not opens_item(following)
            and not NUMBER.match(text)
        )
        or bool(SECTION_NUMBER.match(text) and len(following) >= PARAGRAPH)
    )


def _stands_out(text: str, previous: str) -> bool:
    """Whether the last of many short lines is unlike the rest, as a heading after a list is."""
    numbered = SECTION_NUMBER.match(text) and not SECTION_NUMBER.match(previous)
    return bool(
        numbered or (text.isupper() and not previous.isupper()) or text.lower() in SECTION_NAMES
    )


def _are_siblings(first: str, second: str) -> bool:
    """Whether two lines in a row are numbered like items of one list."""
    a, b = SECTION_NUMBER.match(first), SECTION_NUMBER.match(second)
    if not (a and b and a[1] and b[1]):
        return False
    return a[1].count(".") == b[1].count(".") and len(first) < 100


def _is_title(blocks: list[Block], index: int, heads_text: bool) -> bool:
    block, rest = blocks[index], blocks[index + 1 : index + 7]
    if (
        block.kind is not Kind.BODY
        or not rest
        or len(block.text) > 2 * LONGEST
        or any(b.kind is Kind.TITLE for b in blocks)
    ):
        return False
    text = block.text
    if (
        (index and is_speaker(blocks[index - 1]))
        or PART.match(text)
        or NUMBER.match(text)
        or BULLET.match(text)
        or text.startswith("##")
    ):
        return False
    if text.lower().lstrip("1 ") in SECTION_NAMES or not looks_like_heading(text, LONGEST_TITLE):
        return False
    if rest[0].text[:1].islower() and not rest[0].text.startswith("by "):
        return False
    return heads_text or any(
        ends_with_stop(b.text) or len(b.text) > PARAGRAPH or b.kind in HEADINGS for b in rest
    )


def _declares_itself(text: str) -> bool:
    return bool(
        PART.match(text)
        or (SECTION_NUMBER.match(text) and _word_count(text) <= SHORT and not NUMBER.match(text))
    )


def _is_underlined(blocks: list[Block], index: int) -> bool:
    below = blocks[index + 1].text if index + 1 < len(blocks) else ""
    return bool(RULE.fullmatch(below)) and abs(len(below) - len(blocks[index].text)) <= 3


def _level(blocks: list[Block], index: int, has_parts: bool) -> int:
    text = blocks[index].text
    if hashes := HASHES.match(text):
        return len(hashes[1])
    if part := PART.match(text):
        return 1 if part["major"] else 1 + has_parts
    if (number := SECTION_NUMBER.match(text)) and number[1]:
        return 1 + has_parts + number[1].count(".")
    above = blocks[index - 1] if index else Block("")
    return above.level + 1 if above.kind is Kind.HEADING else 1 + has_parts


def _is_capitalised(text: str) -> bool:
    return (
        not any(word.islower() for word in text.split() if len(word) > 4)
        and text != text.lower()
        and sum(w[0].isupper() for w in text.split()) * 2 > len(text.split())
    )


def _word_count(text: str) -> int:
    return len(text.split()) + len(UNSPACED.findall(text)) // 2
