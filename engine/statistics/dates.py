"""Find dates: days, months, years, decades and centuries. Weekdays and "yesterday" are not."""

import re
from collections.abc import Iterator
from functools import cache

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools
from engine.progress import Progress
from engine.statistics.mentions import (
    CONTEXT,
    Mention,
    is_cited_year,
    likely_sentences,
    without_pointers,
    words_matching,
)
from engine.text.languages import Language
from engine.text.number_words import NumberWords, number_words

DAY = r"(?:3[01]|[12]\d|0?[1-9])"
YEAR = r"(?:1\d|20)\d\d"
WHOLE = r"(?![.,:/]?\d)"
DASH = r"\s?[-–—]\s?"
IN_DIGITS = (
    rf"{YEAR}[-/.](?:1[0-2]|0[1-9])[-/.]{DAY}|{DAY}(?P<mark>[-/.]){DAY}(?P=mark){YEAR}"
    rf"|{DAY}/{DAY}/\d\d|(?:0[1-9]\.\d\d|[0-3]\d\.0[1-9])\.\d\d"
)
ROUND_COUNT = re.compile(r"\d\d00\s(\w)")  # "2000 voters", but not "the 2000 Act"
FIRST_UNCUED_YEAR = 1700  # a lone number below this is likelier a count


def has_date(analysis: Analysis, progress: Progress) -> Bools:
    """By row: whether it holds a date."""
    return np.isin(analysis.candidates, list(analysis.derived(dates, progress)))


def dates(analysis: Analysis, progress: Progress) -> dict[int, list[Mention]]:
    """By sentence, for those that hold any."""
    found = {
        sentence: list(dates_in(analysis.text_of(sentence), language))
        for sentence, language in likely_sentences(analysis, _signs, progress)
    }
    return {sentence: mentions for sentence, mentions in found.items() if mentions}


def dates_in(text: str, language: Language) -> Iterator[Mention]:
    grammar = _grammar(number_words(language.code))
    for match in grammar.date.finditer(without_pointers(text, grammar.words)):
        if grammar.accepts(match, text):
            yield Mention(match.start(), text[match.start() : match.end()], grammar.key(match))


def _signs(analysis: Analysis, words: NumberWords, progress: Progress) -> Bools:
    pattern = rf"\d.*|{_grammar(words).month}|{words['centuries']}"
    return words_matching(analysis, pattern, progress)


class Grammar:
    """A pattern for whatever might be a date in one language, and the tests that settle it."""

    def __init__(self, words: NumberWords) -> None:
        self.words = words
        full, short = words.by_month("months"), words.by_month("short_months")
        self.month = f"(?:{'|'.join(full)}){words['month_endings']}?"
        self.date = re.compile(
            rf"(?<![\w/#$€£¥₽₸₹])(?<!\d[.,:])(?=\w)"
            rf"(?:(?:{IN_DIGITS}){WHOLE}|{self._with_month(short)}|{self._without_month()})(?!\w)"
        )
        self._numbered = re.compile(
            "|".join(f"({a}|{b})" for a, b in zip(full, short, strict=True))
        )
        self._cue = re.compile(rf"(?<!\w){words['cues']}[\s-]$")
        self._measure = re.compile(words.measure)
        self._doubtful = re.compile(words["doubtful_months"])
        self._unlikely = re.compile(words["unlikely_months"])

    def _with_month(self, short: list[str]) -> str:
        words = self.words
        day = rf"{DAY}{WHOLE}{words['ordinals']}?"
        days = rf"{day}(?:{DASH}{day})?"
        link = rf"(?:{words['links']}\s)?"
        day_after = rf"(?(day)|(?P<later_day>\s{days}(?!\w|{words.measure}))?)"
        return (
            rf"(?P<early_year>{YEAR}[\s-]?{words['year_words']}\s)?(?P<day>{days}[\s-]{link})?"
            rf"(?P<month>{self.month}(?!\w)|(?P<short>{'|'.join(short)})(?!\w)(?:\.(?=\s\d))?)"
            rf"(?P<month_word>\s{words['month_words']})?{day_after if words.month_first else ''}"
            rf"(?P<year>,?[\s-]{link}{YEAR}{WHOLE}"
            rf"(?:\s?{words['year_words']}(?!\w)|(?!{words.measure})))?"
        )

    def _without_month(self) -> str:
        words = self.words
        years = rf"{YEAR}(?:(?:{DASH}|/)(?:{YEAR}|\d\d))?{WHOLE}"
        century = rf"(?:[12]?\d|[ivxхі]{{1,5}}|{words['century_numerals']})"
        return (
            rf"(?:1\d|20)\d0{words['decades']}|\d{{1,4}}\s?{words['eras']}"
            rf"|{years}{words['ordinals']}?[\s-]?{words['year_words']}"
            rf"|{century}(?:{DASH}{century})?{words['ordinals']}?[\s-]{words['centuries']}"
            rf"|(?<!\d[-–])(?P<lone_year>{years})(?![-–]\d)"
        )

    def accepts(self, match: re.Match[str], text: str) -> bool:
        if match["month"]:
            return self._is_month(match, text[match.start("month") : match.end("month")])
        return not match["lone_year"] or self._is_year(match, text)

    def _is_month(self, match: re.Match[str], written: str) -> bool:
        if match["year"] or match["early_year"]:
            return True
        if self._unlikely.fullmatch(written):
            return False
        if match["day"] or match.groupdict().get("later_day") or match["month_word"]:
            return True
        return not match["short"] and (not self._doubtful.fullmatch(written) or self._cued(match))

    def _is_year(self, match: re.Match[str], text: str) -> bool:
        if self._measure.match(match.string, match.end()) or is_cited_year(text, match.start()):
            return False
        counts = ROUND_COUNT.match(text, match.start())
        round_count = counts is not None and counts[1].islower()
        return self._cued(match) or (int(match[0][:4]) >= FIRST_UNCUED_YEAR and not round_count)

    def _cued(self, match: re.Match[str]) -> bool:
        return bool(self._cue.search(match.string, max(0, match.start() - CONTEXT), match.start()))

    def key(self, match: re.Match[str]) -> str:
        """The same for "5 March 2020" and "March 5th, 2020", and in any grammatical case."""
        numbers = sorted(map(int, re.findall(r"\d+", match[0])))
        month = self._numbered.match(match["month"] or "")
        if not (month or numbers):
            return match[0].split()[0]
        return f"{month.lastindex if month else ''}{numbers}"


_grammar = cache(Grammar)
