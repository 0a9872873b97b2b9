"""Find figures: counts, shares, sums and measurements, but not dates or the numbers of things."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from engine.analysis import Analysis
from engine.arrays import Bools
from engine.progress import Progress
from engine.statistics.dates import dates
from engine.statistics.mentions import (
    CONTEXT,
    Mention,
    is_cited_year,
    likely_sentences,
    without_pointers,
    words_matching,
)
from engine.text.languages import Language
from engine.text.nouns import CAPITALISES_ALL_NOUNS
from engine.text.number_words import BLANK, NumberWords, number_words

NUMBER = r"(?:\d{1,3}(?:\s\d{3}(?!\d)){1,5}(?:[.,]\d++)?|\d++(?>(?:[.,:/]\d++)*))"
ITEM_NUMBER = re.compile(
    r"\W{0,3}\d{1,3}(?:(?>(?:\.\d++)*)[.)](?!\d)|"
    r"(?>(?:\.\d++)+)(?=\s[\"“«(]?(\w)))"
)
CODE = re.compile(r"\d+\.\d{1,2}\.[\d.]+|0\d+")
NAME_BEFORE = re.compile(r"\w,?\s(\w+)\s$")
NEXT_WORD = re.compile(r"[ -]([^\W\d_]{3,})(?![\w'’-])")


def figures(analysis: Analysis, progress: Progress) -> dict[int, list[Mention]]:
    """By sentence, for those that hold any."""
    dated = analysis.derived(dates, progress)
    found = {
        sentence: list(figures_in(analysis.text_of(sentence), language, dated.get(sentence, ())))
        for sentence, language in likely_sentences(analysis, _signs, progress)
    }
    return {sentence: mentions for sentence, mentions in found.items() if mentions}


def figures_in(text: str, language: Language, its_dates: Sequence[Mention]) -> Iterator[Mention]:
    """A number with no unit is given with the word that it counts, as in "412 passengers"."""
    words = number_words(language.code)
    rest = list(without_pointers(text, words))
    for date in its_dates:
        rest[date.start : date.start + len(date.text)] = BLANK * len(date.text)
    for match in _pattern(words).finditer("".join(rest), _item_number_end(text)):
        start, end = match.span()
        if match["bare"]:
            if not _is_count(match, text, language):
                continue
            counted = NEXT_WORD.match(text, end)
            if counted and counted[1].lower() not in language.stop_words:
                end = counted.end()
        key = re.sub(r"[\s-]|,(?=\d{3}\b)", "", match[0])
        yield Mention(start, text[start:end], key, unitless=bool(match["bare"]))


def _item_number_end(text: str) -> int:
    """Where the number of a clause or list item that opens the text ends, or 0."""
    item = ITEM_NUMBER.match(text)
    return item.end() if item and not (item[1] or "").islower() else 0


def _is_count(match: re.Match[str], text: str, language: Language) -> bool:
    """Not the number in "Boeing 737", "(2)", "release 2.10.3" or a citation."""
    start, end = match.span()
    before = NAME_BEFORE.search(text, max(0, start - CONTEXT), start)
    if before and before[1][0].isupper() and language.code not in CAPITALISES_ALL_NOUNS:
        return False
    enumerates = text[start - 1 : start] == "(" and text[end : end + 1] == ")" and end - start < 3
    return not (enumerates or CODE.fullmatch(match[0]) or is_cited_year(text, start))


@cache
def _pattern(words: NumberWords) -> re.Pattern[str]:
    numbers = rf"[−+]?{NUMBER}(?:[-–]{NUMBER})?"
    numeral = words["numerals"]
    in_words = (
        rf"(?!{words['idioms']}(?!\w)){numeral}(?:[\s-](?:{numeral}|{words['scales']}(?=\s{numeral})))"
        rf"{{0,6}}(?:\s\({NUMBER}%?\))?(?=[\s-])"
    )
    measures = rf"(?:{words.measure}){{1,3}}"
    # In "fifty percent (50%)" the digits say it again, and they alone are taken.
    restated = rf"\s\((?:{words['currencies']}\s?{NUMBER}|{NUMBER}{measures})\)"
    return re.compile(
        rf"(?<![\w/#])(?<!\w[-–.,:])(?=\S)(?:{words['currencies']}\s?{numbers}(?:{measures})?"
        rf"|{numbers}{measures}|(?>{in_words}{measures})(?!{restated})"
        rf"|(?P<bare>(?>{numbers}))(?!\w|[-–]\d))"
    )


def _signs(analysis: Analysis, words: NumberWords, progress: Progress) -> Bools:
    """A digit, or a numeral before a word that may open its unit."""
    marked = words_matching(analysis, words["numerals"], progress)
    openings = rf"{words['scales']}|{words['units']}|{words['unit_openings']}"
    marked[:-1] &= words_matching(analysis, openings, progress)[1:]
    return marked | words_matching(analysis, r"[a-z]{0,3}\d.*", progress)
