"""Where sentences end within a paragraph.

sentencex knows the marks and abbreviations of very many languages, and proposes the stops in those
that have no lists here. It does not cut inside a quotation or after an abbreviation, so in the
languages that do have lists every stop is a candidate. The same rules then judge each one.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from engine.document import Span
from engine.progress import Progress
from engine.text.characters import CLOSING, OPENING
from engine.text.languages import LANGUAGES, Language
from engine.text.markers import NUMBER
from engine.text.stop_rules import Stop, ends_sentence

REACH = 40  # characters to look at after a stop
ASIDE = 200  # characters; brackets around more than this hold sentences of their own
MARKS = ".?!…。？！"
CITATION = (
    r"\[[\w ,–-]{1,20}\]|[¹²³⁰⁴-⁹][¹²³⁰⁴-⁹⁻,˒]{0,20}"
    r"|(?<=[a-zа-я]{3}\.)\d{1,3}(?:[,–-]\d{1,3}){0,9}(?= [A-ZА-Я])"
)
# As in 3.7, e.g, "Why?" he asked, "al., 2020" and the end of a paragraph.
NEVER = r"(?<=\d.)\d|(?<=[.?!])(?:(?:[\"”’»] )?[a-zа-я]|[,;])|[\"”»]?$"
AFTER_MARK = (
    rf"[{MARKS}]*+(?>(?: \.(?!\w))*)(?P<closers>(?>(?:[{re.escape(CLOSING)}]|\s[»”](?!\w))*))"
    rf"(?>(?:{CITATION})*)(?P<space>\s*+)"
)
LAST_MARK = re.compile(rf"[^\w\s{re.escape(CLOSING)}]{AFTER_MARK}$")
STRETCH = 5_000  # characters given to sentencex at a time; open quotes cost it their square
NAME = r"[A-ZА-Я][\w’'-]*+"
# As in: по ГОСТ «Стандартизация. Основные положения». Speech follows a colon or has its own stop.
TITLE = re.compile(rf"(?<=[^:] )«\w.{{0,120}}[^{MARKS}]»")
LINK = "(?:of|and|or|to|for|the|on|in|by|&)"
# "9.6 Exclusive Remedy." says nothing alone, so it stays with the clause that it names.
RUN_IN_HEADING = re.compile(rf"{NUMBER.pattern}{NAME}(?:[,;]?(?: {LINK})* {NAME}){{0,5}}\.(?= \D)")


def sentence_spans(
    text: str, start: int, end: int, language: Language, progress: Progress
) -> list[Span]:
    """The sentences of the paragraph `text[start:end]`, which has no space at either end."""
    if language.code in LANGUAGES:
        run_in = RUN_IN_HEADING.match(text, start, end)
        stops = _stop_pattern(language.code).finditer(text, run_in.end() if run_in else start, end)
    else:
        stops = _proposed(text, start, end, language.code, progress)
    has_asides, has_titles = text.find("(", start, end) >= 0, text.find("«", start, end) >= 0
    opening, spans = start, []
    for found in stops:
        progress.check()
        following = found.end()
        if following == end or (has_asides and _enclosed(found, start, end, "(", ")")):
            continue
        if has_titles and _in_title(found, start, end):
            continue
        if found.lastgroup == "sure":
            spans.append((start, found.start("sure")))
            start = following
        elif ends_sentence(_stop(found, start, end, opening), language.lists):
            spans.append((start, found.start("space")))
            start = following
    spans.append((start, end))
    return spans


@cache
def _stop_pattern(code: str) -> re.Pattern[str]:
    """Any stop. Most follow an ordinary word and precede a capital, and those are `sure`."""
    known = sorted(LANGUAGES[code].lists.abbreviations, key=len)
    unabbreviated = "".join(
        rf"(?<!\b(?i:{'|'.join(map(re.escape, words))})\.)" for _, words in groupby(known, len)
    )
    sure = (
        rf"(?:(?<=[a-zß-ÿа-я]{{2}}.)(?:(?<=\.){unabbreviated}[\"”»]?|(?<=[?!])(?<!Yahoo!))"
        r"|(?<=\w[)\]%]\.))"
        r"(?P<sure> ++)(?=[\"“«]?[A-ZА-Я])(?!Id\.|Ibid\.)"
    )
    return re.compile(f"[{MARKS}](?:{sure}|(?!{NEVER}){AFTER_MARK})")


def _proposed(
    text: str, start: int, end: int, code: str, progress: Progress
) -> Iterator[re.Match[str]]:
    """The stops that sentencex finds, whatever their script."""
    import sentencex

    while True:
        progress.check()
        limit = min(start + STRETCH, end)
        found = sentencex.get_sentence_boundaries(code, text[start:limit])
        starts = [start + sentence["start_index"] for sentence in found[1:]]
        for previous, following in zip([start, *starts], starts, strict=False):
            if match := LAST_MARK.search(text, max(previous + 1, following - REACH), following):
                yield match
        if limit == end:
            return
        start = starts[-1] if starts else limit


def _stop(found: re.Match[str], start: int, end: int, opening: int) -> Stop:
    text, (at, following) = found.string, found.span()
    return Stop(
        before=text[max(start, at - ASIDE) : at].lstrip(OPENING + " "),
        mark=text[at : found.start("closers")],
        closers=found["closers"],
        spaced=bool(found["space"]),
        after=text[following : min(end, following + REACH)],
        opening=text[opening : min(end, opening + REACH)],
    )


def _enclosed(found: re.Match[str], start: int, end: int, left: str, right: str) -> Span | None:
    """Where brackets stand that opened within the sentence, are still open, and soon close."""
    text, (at, following) = found.string, found.span()
    opened = text.rfind(left, max(start + 1, at - ASIDE), at)
    if opened < 0 or right in text[opened:following]:
        return None
    closed = text.find(right, following, min(end, following + ASIDE))
    return (opened, closed + 1) if closed >= 0 and left not in text[following:closed] else None


def _in_title(found: re.Match[str], start: int, end: int) -> bool:
    span = _enclosed(found, start, end, "«", "»")
    return bool(span and TITLE.fullmatch(found.string, *span))
