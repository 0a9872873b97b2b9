"""Snowball for Russian, asked once for each ending rather than once for each word.

nltk's Russian stemmer is several times slower than its others. It only ever cuts an ending that
lies after the first vowel, so the rest of a word can be swapped for a dummy and the answer reused.
"""

import re
from collections.abc import Callable
from functools import lru_cache

DUMMY = "паб"
# Read from the word's end. It may take more than Snowball would cut, and never takes less.
ENDING = re.compile(
    r"(?:[яь]с)?[аеиоуыэюяь]{0,2}(?:шв|шйе|тй|нн|[влнтшмхгй])?[аеиоуыэюяь]{0,2}"
    r"(?:(?:щю|щ|шв|ме|нн)[аяиыую]{0,2})?(?>(?:шйе|[ниь])*)[цс]?"
)
PLAIN_START = re.compile("[бвгджзклмнпрстфхчш]*[аеиоуыюя][а-шы-я]*")


def by_ending(stem: Callable[[str], str]) -> Callable[[str], str]:
    stem_ending = lru_cache(1 << 14)(lambda ending: stem(DUMMY + ending)[len(DUMMY) :])

    def stem_word(word: str) -> str:
        ending = ENDING.match(word[::-1])
        cut = len(word) - (ending.end() if ending else 0)
        # Whether -ость comes off depends on how many syllables stand before it.
        if "ост" in word[max(0, cut - 3) :] or not PLAIN_START.fullmatch(word, 0, cut):
            return stem(word)
        return word[:cut] + stem_ending(word[cut:])

    return stem_word
