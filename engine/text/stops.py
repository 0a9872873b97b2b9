"""Where sentences end within a paragraph.

sentencex knows the marks and abbreviations of some 200 languages, and proposes the stops in those
that have no lists here. It never cuts inside a quotation or after an abbreviation, so in the
languages that do have lists every stop is a candidate. The same rules then judge each one.
"""

import re
from collections.abc import Iterator
from functools import cache

from engine.text.characters import CLOSING, OPENING
from engine.text.languages import LANGUAGES, Language
from engine.text.markers import NUMBER, opens_item

REACH = 40  # characters to look at on either side of a stop
ASIDE = 200  # characters; brackets around more than this hold sentences of their own
STOP = re.compile(
    rf"""(?P<mark>[.?!…。？！][.?!…。？！]*+(?:\ \.(?!\w))*+)
    (?P<closers>(?:[{re.escape(CLOSING)}]|\s[»”](?!\w))*+)
    (?:\[[\w ,–-]{{1,20}}\]|[¹²³⁰⁴-⁹]|(?<=[a-zа-я)”]{{2}}\.)\d{{1,3}}(?:[,–-]\d{{1,3}})*+(?=\ [A-ZА-Я]))*+
    (?P<space>\s*+)""",
    re.VERBOSE,
)
NEXT_WORDS = re.compile(rf"[{re.escape(OPENING)}\s—–-]*(\w[\w'’]*|.?)(\.?)\s?(\w*)")
LAST_WORD = re.compile(r"(?<![\w.'-])[\w.'-]*$")
DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.-?)+[^\W\d_]{1,2}")
INITIALS = re.compile(r"(?:[^\W\d_]\.?-?){1,3}(?<![.-])|Дж|Вл|Th|Ch|Ph|Wm")
COUNTER = re.compile(r"\d{1,3}(?:\.\d{1,3})*|[IVX]{1,5}")
REFERENT = re.compile(r"\d.*|[IVXLC]+|[ivx]+|[A-ZА-Я]\d*|[§№#?]")
NUMBERED_PART = re.compile(
    r"(?:sec(?:tion|\.)|art(?:icle|\.)|fig(?:ure|\.)|table|step|chapter|clause|rule|§|статья|глава"
    r"|рис(?:унок|\.)|таблица|шаг) ?[\dIVX][\d.IVX]*",
    re.IGNORECASE,
)
QUOTATIVES = ("と言", "とい", "と話", "と述", "と答", "と聞", "と思", "と、", "って")
NAMES_WITH_MARKS = ("Yahoo", "Jeopardy", "Wham")


class Stops:
    def __init__(self, language: Language) -> None:
        self._code = language.code
        self._lists = lists = language.lists
        self._openers = lists.stop_words | lists.openers
        self._abbreviations = (
            lists.leading | lists.numbering | lists.closing | lists.ambiguous | lists.placing
        )

    def starts(self, text: str) -> list[int]:
        """Where each sentence but the first starts, in a text with no space at either end."""
        if self._code not in LANGUAGES:
            return list(self._proposed(text))
        starts = []
        start = 0
        for stop in STOP.finditer(text):
            at, end = stop.span()
            if end < len(text) and self._ends(text, start, at, end, stop):
                starts.append(end)
                start = end
        return starts

    def _proposed(self, text: str) -> Iterator[int]:
        import sentencex

        start = 0
        for found in sentencex.get_sentence_boundaries(self._code, text)[1:]:
            end = found["start_index"]
            before = text[start:end].rstrip()
            stop = STOP.match(text, start + len(before) - 1) if before.endswith(".") else None
            if (
                before
                and not text.startswith(QUOTATIVES, end)
                and (not stop or self._ends(text, start, stop.start(), end, stop))
            ):
                yield end
                start = end

    def _ends(self, text: str, start: int, at: int, end: int, stop: re.Match[str]) -> bool:
        """Whether the sentence that began at `start` ends with the stop from `at` to `end`."""
        mark, closers, space = stop.groups()
        if mark[0] in "。？！":
            return not text.startswith(QUOTATIVES, end)
        before = text[max(start, at - ASIDE) : at]
        if "(" in before and _in_aside(before, closers, text[end : end + ASIDE]):
            return False
        word = before[before.rfind(" ") + 1 :]
        if (
            space
            and text[end].isupper()
            and len(word) > 1
            and word.isalpha()
            and word.islower()
            and mark == "."
            and word not in self._abbreviations
        ):
            return True
        return self._ends_in_doubt(before, mark, closers, space, text[end : end + REACH], text)

    def _ends_in_doubt(
        self, before: str, mark: str, closers: str, space: str, after: str, paragraph: str
    ) -> bool:
        last, following = LAST_WORD.search(before[-REACH:]), NEXT_WORDS.match(after)
        assert last
        assert following
        word, first = last[0].rpartition("--")[2].lstrip("'.-"), following[1]
        if not first or first in ",;:.?!)]" or not before.strip(OPENING + " "):
            return False
        if not space:
            return not closers.strip('"”»)') and self._ends_unspaced(before, word, after)
        if first.islower() and first.isalpha():
            return (
                not closers
                and after[0].islower()
                and self._ends_before_lower_case(word, mark, paragraph)
            )
        if mark == ".":
            return self._full_stop_ends(before, word, following, bool(closers))
        if mark[-1] in ".…":
            return first[0].isupper() and first.partition("'")[0] != "I"
        if closers and after[0].isalpha() and self._is_speech_tag(after):
            return False
        return word not in NAMES_WITH_MARKS or self._opens(following)

    def _ends_unspaced(self, before: str, word: str, after: str) -> bool:
        """As in "at dawn.Nobody", but not in an address or a name from a program."""
        glued, chunk = after.partition(" ")[0].rstrip(",.?!"), before.rpartition(" ")[2]
        if not (glued.isalpha() and glued.istitle() and chunk.isalnum() and len(chunk) > 1):
            return False
        if word.lower() in self._abbreviations:
            return False
        return (word.islower() and len(glued) > 2) or glued.lower() in self._openers

    def _ends_before_lower_case(self, word: str, mark: str, paragraph: str) -> bool:
        """Only for writers who use no capitals."""
        if (
            not paragraph[0].islower()
            or opens_item(paragraph)
            or word.lower() in self._abbreviations
        ):
            return False
        return mark[-1] in "?!" or (mark == "." and len(word) > 1 and "." not in word)

    def _is_speech_tag(self, after: str) -> bool:
        """As in: "Who is there?" Anna asked."""
        for count, word in enumerate(after.split()[:4]):
            if not word[0].isupper():
                return count > 0 and word.rstrip(",.;") in self._lists.speech_verbs
            if word != "I" and word.lower() in self._lists.stop_words:
                break
        return False

    def _full_stop_ends(
        self, before: str, word: str, following: re.Match[str], closed: bool
    ) -> bool:
        lists, key, first = self._lists, word.lower(), following[1]
        earlier = before[: len(before) - len(word)].split()
        previous = earlier[-1] if earlier else ""
        if closed:
            return (
                key not in self._abbreviations
                or self._opens(following)
                or key in lists.closing
                or not previous
                or first.istitle()
            )
        if NUMBER.fullmatch(f"{before}. ") or NUMBERED_PART.fullmatch(before):
            return False
        if COUNTER.fullmatch(word) and (previous.endswith(":") or lists.ordinal_stop):
            return word != "1" and not previous.endswith(":") and self._opens(following)
        if len(key) == 1 and f"{previous.lower()}{key}" in self._abbreviations:
            word = key = f"{previous.lower()}{key}"  # spaced out, as in "z. B." and "т. д."
        if (
            word[:1].isupper()
            and INITIALS.fullmatch(word)
            and (
                len(word) == 1
                or not word.isalpha()
                or word.istitle()
                and word in ("Дж", "Вл", "Wm", "Th")
            )
        ):
            labelled = (
                previous.lower() in lists.labels
                or (word == "I" and previous.islower() and previous not in lists.dangling)
                or before.endswith(("°C", "°F", "°С"))
            )
            return (labelled and not following[2]) or self._opens(following)
        if word.isupper() and word.isalpha() and not first.isupper() and not first[0].isdigit():
            return True  # an acronym that only looks like an abbreviation: "MS", "ED"
        if key in lists.numbering and REFERENT.fullmatch(first) and first not in ("I", "A", "В"):
            return False
        if key in lists.placing:
            after_number = previous[-1:].isdigit() or bool(COUNTER.fullmatch(previous))
            return (
                after_number and first[0].isupper() and (len(earlier) > 3 or self._opens(following))
            )
        if key in lists.leading:
            return (previous[-1:].isdigit() and key in ("ft", "ms")) or (
                key == "им" and self._opens(following)
            )
        if key in lists.closing:
            return not first[0].isdigit()
        if (
            key in lists.ambiguous
            or DOTTED.fullmatch(word)
            or (len(key) == 1 and key.isalpha() and following[2])
        ):
            return self._opens(following)
        return not (key in lists.numbering and word.istitle() and following[2])

    def _opens(self, following: re.Match[str]) -> bool:
        """Whether the next word is one that has a capital only at the start of a sentence."""
        first, dotted = following[1], following[2]
        if not first[0].isupper() or (len(first) == 1 and dotted):
            return False
        word = first.lower().replace("’", "'")
        elided = word.partition("'")[0]
        return first[1:] == first[1:].lower() and (
            elided in self._openers or f"{elided}'" in self._lists.clitics
        )


def _in_aside(before: str, closers: str, after: str) -> bool:
    """Whether brackets that opened within the sentence are still open."""
    opened = before.rfind("(")
    if opened <= 0 or ")" in before[opened:] or ")" in closers:
        return False
    closed = after.find(")")
    return closed >= 0 and "(" not in after[:closed]


@cache
def stops_of(language: Language) -> Stops:
    return Stops(language)
