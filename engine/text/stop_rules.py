"""Whether a full stop, question mark or ellipsis ends its sentence, by the words around it."""

import re
from typing import NamedTuple

from engine.text.characters import OPENING
from engine.text.markers import NUMBER, opens_item
from engine.text.word_lists import WordLists

NEXT_WORDS = re.compile(rf"[{re.escape(OPENING)}\s—–-]*(\w[\w'’]*|.?)(\.?)\s?(\w*)")
LAST_WORD = re.compile(r"(?:.*(?:[^\w.'-]|--))?['.-]*(.*)")
DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.-?)+[^\W\d_]{1,2}")
INITIALS = re.compile(r"(?:[^\W\d_]\.?-|[^\W\d_]\.){0,3}(?:[^\W\d_]|Дж|Вл|Wm|Th)")
COUNTER = re.compile(r"\d{1,3}(?:\.\d{1,3})*|[IVX]{1,5}")
REFERENT = re.compile(r"\d.*|[IVXLC]{2,}|[B-HJ-Z]|[A-ZА-Я]\d.*|[§№#?]")
NUMBERED_PART = re.compile(
    r"(?:sec(?:tion|\.)|art(?:icle|\.)|fig(?:ure|\.)|table|step|chapter|clause|rule|§|статья|глава"
    r"|рис(?:унок|\.)|таблица|шаг) ?[\dIVX][\d.IVX]*|\d+-(?:бап|тарау|сурет|кесте)",
    re.IGNORECASE,
)
QUOTATIVE = re.compile(
    "って|と(?!ころ|ても|にかく|もあれ|うとう|はいえ)"
)  # as "he said" after a quotation
BACK_REFERENCES = ("Id.", "Ibid.")
NAMES_WITH_MARKS = ("Yahoo", "Jeopardy", "Wham")


class Stop(NamedTuple):
    """`before` is the end of the sentence so far, and `opening` the start of its paragraph."""

    before: str
    mark: str
    closers: str
    spaced: bool
    after: str
    opening: str


class Next(NamedTuple):
    """The word after a stop, the full stop after that word if it has one, and one word more."""

    word: str
    dot: str
    second: str


def ends_sentence(stop: Stop, lists: WordLists) -> bool:
    if stop.mark[0] not in ".?!…":
        return not (stop.closers and QUOTATIVE.match(stop.after))
    if stop.after[:1].islower() and (stop.closers or not stop.spaced):
        return False
    following = Next(*_groups(NEXT_WORDS, stop.after))
    if not stop.before or following.word in ",;:.?!)]" or stop.after.startswith(BACK_REFERENCES):
        return False
    word = _groups(LAST_WORD, stop.before)[0]
    if not stop.spaced:
        return _ends_unspaced(stop, word, lists)
    if stop.after[0] == "(" and opens_item(stop.after):
        return word.lower() not in lists.abbreviations
    if following.word.islower() and following.word.replace("'", "").replace("’", "").isalpha():
        return _ends_before_lower_case(stop, word, lists)
    if stop.mark == ".":
        return _full_stop_ends(stop, word, following, lists)
    if stop.mark[-1] in ".…":
        resumes = _unelided(following.word) == "I" and not stop.closers
        return following.word[0].isupper() and not resumes
    if word in NAMES_WITH_MARKS or (stop.closers == ")" and "(" in stop.before):
        return _opens(following, lists)
    return not (stop.closers and _is_tag(stop.after, lists))


def _groups(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    found = pattern.match(text)
    assert found, "the pattern matches any text"
    return found.groups()


def _ends_unspaced(stop: Stop, word: str, lists: WordLists) -> bool:
    """As in "at dawn.Nobody", but not in an address or a name from a program."""
    last, glued = stop.before.rpartition(" ")[2], stop.after.partition(" ")[0].rstrip(",.?!")
    if not (glued.isalpha() and glued.istitle() and last.isalnum() and len(last) > 1):
        return False
    if word.lower() in lists.abbreviations:
        return False
    return (word.islower() and len(glued) > 2) or glued.lower() in lists.starters


def _ends_before_lower_case(stop: Stop, word: str, lists: WordLists) -> bool:
    """Only for writers who use no capitals."""
    uncapitalised = stop.opening[0].islower() and not opens_item(stop.opening)
    if not (uncapitalised and stop.after[0].islower()) or word.lower() in lists.abbreviations:
        return False
    return stop.mark[-1] in "?!" or (stop.mark == "." and len(word) > 1 and "." not in word)


def _is_tag(after: str, lists: WordLists) -> bool:
    """As in: "Who is there?" Anna asked."""
    for count, word in enumerate(after.split()[:4]):
        if not word[0].isupper():
            return count > 0 and word.rstrip(",.;") in lists.speech_verbs
    return False


def _full_stop_ends(stop: Stop, word: str, following: Next, lists: WordLists) -> bool:
    if stop.closers:
        return word.lower() not in lists.abbreviations or following.word.istitle()
    if NUMBER.fullmatch(f"{stop.before}. ") or NUMBERED_PART.fullmatch(stop.before):
        return False
    *earlier, last = stop.before.split()
    previous = earlier[-1] if earlier else ""
    if COUNTER.fullmatch(last) and (previous.endswith(":") or lists.ordinal_stop):
        return last != "1" and _opens(following, lists)
    if previous.endswith(".") and f"{previous}{word}".lower() in lists.abbreviations:
        word = f"{previous}{word}".lower()  # spaced out, as in "z. B." and "т. д."
    if _between_initials(word, following):
        return False
    if word.istitle() and INITIALS.fullmatch(word):
        is_letter = previous.lower() in lists.labels or "°" in last or _is_i(previous, word)
        return (is_letter and not following.dot) or _opens(following, lists)
    return _abbreviation_ends(word, earlier, following, lists)


def _between_initials(word: str, following: Next) -> bool:
    """Even where the first has run into the surname, as in "ОрловИ. П."."""
    is_glued = word[-2:-1].islower() and word[-1].isupper()
    return (
        is_glued and len(following.word) == 1 and following.word.isupper() and bool(following.dot)
    )


def _is_i(previous: str, word: str) -> bool:
    """As in "So do I." and "Charles I.", but not "by I. Orlov"."""
    return word == "I" and previous.isalpha() and previous not in ("by", "of", "with", "from", "to")


def _abbreviation_ends(word: str, earlier: list[str], following: Next, lists: WordLists) -> bool:
    key = word.lower()
    if key not in lists.abbreviations and not DOTTED.fullmatch(key):
        key = key.rpartition(".")[2]  # run together, as in "Vet.App."
    counted = bool(earlier) and (earlier[-1][-1].isdigit() or bool(COUNTER.fullmatch(earlier[-1])))
    capital = following.word[0].isupper()
    clause = _is_clause(earlier, lists)
    if key in lists.closing and (counted or not (key in lists.leading or key in lists.numbering)):
        return not following.word[0].isdigit()
    coded = word.istitle() and bool(earlier) and following.word.isupper()  # "Docket No. FAA-20"
    if key in lists.numbering and (coded or REFERENT.fullmatch(following.word)):
        return False
    if key in lists.placing:
        return counted and capital and (clause or _opens(following, lists))
    if key in lists.leading:
        return key in lists.stop_words and _opens(following, lists)
    if word.isalpha() and word[1:] != word[1:].lower() and following.word.istitle():
        return True  # an acronym or unit that only looks like an abbreviation: "CO", "pA"
    if key in lists.trailing:
        return _opens(following, lists) or (clause and _is_subject(following))
    if key in lists.ambiguous or DOTTED.fullmatch(key):
        return _opens(following, lists)
    return not (len(key) == 1 and key.isalpha() and following.dot)


def _is_clause(words: list[str], lists: WordLists) -> bool:
    """Whether the words before "p.m." or "г." do more than set the scene, as "At 5" does."""
    first = words[0].lower() if words else ""
    sets_scene = first in lists.dangling or first in lists.openers or first.isdigit()
    return len(words) >= (5 if sets_scene else 3)


def _is_subject(following: Next) -> bool:
    """One capitalised word and then small letters, unless it is a day as in "5 p.m. Monday"."""
    word = following.word
    return word.istitle() and following.second.islower() and not word.lower().endswith("day")


def _unelided(word: str) -> str:
    return word.replace("’", "'").partition("'")[0]


def _opens(following: Next, lists: WordLists) -> bool:
    """Whether the next word is one that has a capital only at the start of a sentence."""
    word = _unelided(following.word)
    if following.dot and (len(word) == 1 or word.lower() in lists.numbering):
        return False
    return word.istitle() and word.lower() in lists.starters
