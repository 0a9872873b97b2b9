"""Titles and headings in text whose format does not mark them."""

import re
from itertools import groupby, pairwise

from engine.document import HEADINGS, Block, Kind
from engine.progress import Progress
from engine.text.characters import CLOSING, OPENING, ends_with_stop
from engine.text.contents import HEADING as CONTENTS
from engine.text.heading_words import (
    HASHES,
    PART,
    SECTION_NUMBER,
    is_capitalised,
    looks_like_heading,
    starts_in_lower_case,
    word_count,
)
from engine.text.markers import NUMBER, opens_item
from engine.text.speakers import is_speaker
from engine.text.walking import numbered

LONGEST = 200  # characters
LONGEST_TITLE = 30  # words
SHORT, LONG = 7, 12  # words
PARAGRAPH = 200  # characters
STACKED = 3  # headings in a row; more short lines than this are a list
NEARBY = 6  # blocks
LEAD_IN = (":", ",")
RULE = re.compile(r"={3,}|-{3,}|~{3,}")
BYLINE = re.compile(r"(?:[Bb]y|Автор:|Авторы:) [A-ZА-Я][\w.'’ ,&-]{2,60}")
SECTION_NAMES = ("abstract", "introduction", "summary", "preface", "введение", "кіріспе")


def mark_headings(blocks: list[Block], progress: Progress) -> None:
    """Where the format marks some headings, only those that name or number themselves are added."""
    marked = any(block.kind is Kind.HEADING for block in blocks)
    shaped = [index for index, block in numbered(blocks, progress) if _is_shaped(block)]
    first = next((i for i, block in enumerate(blocks) if block.kind is not Kind.FURNITURE), None)
    if first is None:
        return
    wanted = {index for index in shaped if not marked or _declares_itself(blocks[index])}
    found = []
    for _, group in groupby(enumerate(shaped), lambda pair: pair[1] - pair[0]):
        progress.check()
        run = [index for _, index in group]
        if run[0] <= first + NEARBY or not wanted.isdisjoint(run):  # the title needs those near it
            found += _headings_among(run, blocks)
    _mark_title(blocks, first, set(found))
    found = [index for index in found if index in wanted and blocks[index].kind is Kind.BODY]
    has_parts = any((part := PART.match(blocks[i].text)) and part["major"] for i in found)
    for index in found:
        level = _level(blocks, index, has_parts)
        blocks[index] = blocks[index]._replace(kind=Kind.HEADING, level=level)


def _is_shaped(block: Block) -> bool:
    if len(block.text) > LONGEST or block.continues:
        return False
    return block.kind in (Kind.BODY, *HEADINGS) and looks_like_heading(block.text)


def _headings_among(run: list[int], blocks: list[Block]) -> list[int]:
    """Which of some neighbouring short lines head the text below them."""
    below = (b for b in blocks[run[-1] + 1 : run[-1] + NEARBY] if b.kind is not Kind.FURNITURE)
    previous, following = blocks[run[0] - 1] if run[0] else Block(""), next(below, None)
    lines = [blocks[index].text for index in run]
    sure = [i for i in run if HASHES.match(blocks[i].text) or _is_underlined(blocks, i)]
    if following is None or is_speaker(previous):
        return sure
    sure += [index for index in run[-STACKED:] if PART.match(blocks[index].text)]
    if _is_list(previous, lines):
        likely = run[-1:] if len(run) > 1 and _stands_out(*lines[-2:]) else []
    else:
        likely = [i for i in run if _heads(blocks[i].text, following, stacked=len(run) > 1)]
    return sorted({*sure, *likely})


def _is_list(previous: Block, lines: list[str]) -> bool:
    if len(lines) > STACKED or (previous.kind is Kind.BODY and previous.text.endswith(LEAD_IN)):
        return True
    return any(_are_siblings(*pair) for pair in pairwise([previous.text, *lines]))


def _are_siblings(first: str, second: str) -> bool:
    """Whether two lines in a row are numbered like items of one list."""
    a, b = SECTION_NUMBER.match(first), SECTION_NUMBER.match(second)
    if not (a and b and a[1] and b[1]):
        return False
    return a[1].count(".") == b[1].count(".") and len(first) < PARAGRAPH / 2


def _stands_out(previous: str, text: str) -> bool:
    """Whether the last of many short lines is unlike the rest, as a heading after a list is."""
    if SECTION_NUMBER.match(text):
        return not SECTION_NUMBER.match(previous)
    return (text.isupper() and not previous.isupper()) or text.lower() in SECTION_NAMES


def _heads(text: str, following: Block, stacked: bool) -> bool:
    """The more a line could be a sentence that lacks its stop, the more must be in its favour."""
    below, words = following.text, word_count(text)
    if not _is_headed(following) or _are_siblings(text, below):
        return False
    if text[0] in OPENING and text[-1] in CLOSING:
        return False
    if is_capitalised(text):
        return words <= LONG or not text.isupper()
    if words <= SHORT:
        brief = words <= 3 and not stacked
        outweighed = len(below) > len(text) * (3 if stacked else 1.3) or opens_item(below)
        return brief or (outweighed and (text.count(",") < 2 or words < SHORT - 1))
    plain = words <= LONG and ", " not in text and not (opens_item(text) or opens_item(below))
    return len(below) >= PARAGRAPH and (plain or bool(SECTION_NUMBER.match(text)))


def _is_headed(block: Block) -> bool:
    """Whether this is the kind of text that stands under a heading."""
    text = block.text
    if block.kind not in (Kind.BODY, *HEADINGS) or opens_item(text) or PART.match(text):
        return True
    punctuated = ends_with_stop(text) or text.endswith(":") or ". " in text or "," in text
    return punctuated and not starts_in_lower_case(text)


def _mark_title(blocks: list[Block], index: int, headings: set[int]) -> None:
    """`index` is that of the first block that is not furniture."""
    if any(block.kind is Kind.TITLE for block in blocks):
        return
    if not _could_be_title(blocks[index]) or (index and is_speaker(blocks[index - 1])):
        return
    rest = blocks[index + 1 : index + 1 + NEARBY]
    prose = (
        ends_with_stop(b.text) or len(b.text) > PARAGRAPH or b.kind in HEADINGS or at in headings
        for at, b in enumerate(rest, index + 1)
    )
    if index in headings or (any(prose) and not _is_one_of_many(blocks[index].text, rest[0].text)):
        blocks[index] = blocks[index]._replace(kind=Kind.TITLE, level=0)
        if rest and rest[0].kind is Kind.BODY and is_byline(rest[0].text):
            blocks[index + 1] = rest[0]._replace(kind=Kind.FURNITURE)


def _could_be_title(block: Block) -> bool:
    text = block.text
    if block.kind is not Kind.BODY or len(text) > 2 * LONGEST or text.startswith("##"):
        return False
    if (
        PART.match(text)
        or CONTENTS.fullmatch(text)
        or opens_item(text)
        or text.startswith("1 ")
        or text.lower() in SECTION_NAMES
    ):
        return False
    return looks_like_heading(text, LONGEST_TITLE)


def _is_one_of_many(text: str, following: str) -> bool:
    """The first line of a verse or of a broken sentence, which the next line carries on."""
    if not following or is_byline(following) or opens_item(following):
        return False
    if text.isupper() and not following.isupper():
        return False
    alike = 0.6 < len(following) / len(text) < 1.4 and following[-1].isalpha()
    return starts_in_lower_case(following) or (alike and not is_capitalised(text))


def is_byline(text: str) -> bool:
    return bool(BYLINE.fullmatch(text)) and is_capitalised(text) and not ends_with_stop(text)


def _declares_itself(block: Block) -> bool:
    text = block.text
    if block.kind is not Kind.BODY:
        return False
    if PART.match(text):
        return True
    number = SECTION_NUMBER.match(text)
    return bool(number) and word_count(text) <= SHORT and not NUMBER.match(text)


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
