"""The formalities of a message or letter: its header, greeting, signature and disclaimer."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, islice, takewhile

from engine.document import Block, Kind
from engine.progress import Progress
from engine.text.walking import mark_body, numbered

OPENING_LINES = 10
LONGEST_OPENER = 200  # characters
SIGNATURE_LINES, SIGNATURE_LINE_WORDS = 8, 9
QUOTING = re.compile(r"(?:> ?)+")
FIELD = re.compile(
    r"(?:(?P<sender>from|от|от кого|кімнен)|sent|to|cc|date|subject"
    r"|кому|копия|отправлено|дата|тема|кімге|тақырып):\s.{1,500}$",
    re.IGNORECASE,
)
QUOTE_HEAD = re.compile(
    r"-{2,} ?[\w ]+ ?-{2,}|(?=.*\d).* (?:wrote|schrieb.*|a écrit ?|escribió|пишет|написал\S*):"
    r"|(?=.*\d).*<[^<>]+@[^<>]+>:|sent from my \w+",
    re.IGNORECASE,
)
GREETING = re.compile(
    r"(?:hi|hello|dear|здравствуйте|добрый|уважаем\w+|құрметті),?(?: [\w.'’-]+){0,3}[,:!]",
    re.IGNORECASE,
)
FORMAL = re.compile("dear|уважаем|құрметті", re.IGNORECASE)
FAREWELL = re.compile(
    r"--|(?:(?:best|kind|warm) (?:regards|wishes)|regards|best|(?:yours )?(?:sincerely|faithfully)"
    r"|cheers|с уважением|құрметпен)[,.!]?|(?:many )?thanks,|thank you,",
    re.IGNORECASE,
)
DISCLAIMER = re.compile(
    r"(?:\w[\w ]{0,25}: )?(?:(?:the information (?:contained )?in )?this (?:e-?mail|message)"
    r"|(?:данное|настоящее|это) (?:электронное )?(?:сообщение|письмо))\b"
    r"(?=.{0,150}(?:confidential|конфиденциальн)).{0,400}(?:intended|in error|адресат|ошибк)",
    re.IGNORECASE,
)


def is_mail(lines: Iterable[str]) -> bool:
    """Whether a text opens with a header that names its sender, or with a greeting."""
    opening = [line.strip() for line in islice(filter(None, lines), OPENING_LINES)]
    fields = [found for line in opening if (found := FIELD.match(line))]
    has_header = len(fields) > 1 and any(field["sender"] for field in fields)
    return has_header or any(map(GREETING.fullmatch, opening[:2])) or bool(_letterhead(opening))


def unquoted(text: str, progress: Progress) -> str:
    """Quoted messages without their marks, and each formality as a paragraph of its own."""
    lines = map(_depth_and_text, progress.over(text.splitlines()))
    stretches = (
        ("\n\n" if apart else "\n").join(line for _, line in group).strip("\n")
        for (_, apart), group in groupby(lines, lambda line: (line[0], _stands_apart(line[1])))
    )
    return "\n\n".join(filter(None, stretches))


def mark_mail(blocks: list[Block], progress: Progress) -> None:
    if is_mail(block.text for block in blocks):
        blocks[:] = without_formalities(blocks, progress)
        mark_body(blocks, _letterhead([one.text for one in blocks[:OPENING_LINES]]), Kind.FURNITURE)


def without_formalities(blocks: Sequence[Block], progress: Progress) -> list[Block]:
    """A signature runs from a farewell on, for a few short lines."""
    found = []
    signing = 0
    headers = _header_lines(blocks, progress)
    for index, block in numbered(blocks, progress):
        text = block.text
        is_formality = index in headers or _is_opener(text) or DISCLAIMER.match(text)
        is_short = text.count(" ") < SIGNATURE_LINE_WORDS and not is_formality
        signing = SIGNATURE_LINES if FAREWELL.fullmatch(text) else max(signing - 1, 0) * is_short
        is_aside = signing or is_formality
        found.append(block._replace(kind=Kind.FURNITURE, level=0) if is_aside else block)
    return found


def _letterhead(lines: list[str]) -> range:
    """The addresses and date above a letter's greeting."""
    labels = takewhile(lambda line: line.count(" ") < SIGNATURE_LINE_WORDS, lines)
    greetings = (at for at, line in enumerate(labels) if GREETING.fullmatch(line))
    return range(next((at for at in greetings if FORMAL.match(lines[at])), 0))


def _depth_and_text(line: str) -> tuple[int, str]:
    marks = QUOTING.match(line)
    return (marks[0].count(">"), line[marks.end() :]) if marks else (0, line)


def _stands_apart(line: str) -> bool:
    line = line.strip()
    if not line or line[0].islower():
        return False
    return bool(FIELD.match(line) or _is_opener(line) or FAREWELL.fullmatch(line))


def _is_opener(line: str) -> bool:
    """A greeting, or the line that introduces a quoted message."""
    is_short = len(line) < LONGEST_OPENER
    return is_short and bool(QUOTE_HEAD.fullmatch(line) or GREETING.fullmatch(line))


def _header_lines(blocks: Sequence[Block], progress: Progress) -> set[int]:
    """The runs of fields that name a sender. A "Date:" by itself is part of what is said."""
    fields = ((index, FIELD.match(block.text)) for index, block in numbered(blocks, progress))
    runs = (list(run) for found, run in groupby(fields, lambda pair: bool(pair[1])) if found)
    return {at for run in runs if any(one and one["sender"] for _, one in run) for at, _ in run}
