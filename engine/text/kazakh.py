"""A light stemmer for Kazakh, which no library covers.

A noun is stem + plural + possessive + case, so endings come off in the reverse order. Each has a
form for every kind of sound before it, and asking for the right one spares most stems that only
look inflected. Word-forming suffixes stay: балық (fish) is not бал (honey).
"""

import re

VOWEL = "[аәеиоөұүыіуяюэ]"
VOICELESS = "[кқпстфхцчшщбвгд]"
NASAL = "[мнң]"
SONORANT = "[рйулмнңжз]"
SHORTEST_STEM = 3
# Stems of two letters are too easily found by accident, so the common ones are named.
SHORT_STEMS = frozenset(("ел", "үй", "су", "іс", "ән", "ай", "ат", "ой", "ет", "ту", "ас", "от"))
# Stems that lose their last vowel before an ending: халық, халқы.
DROPPED_VOWELS = {"халқ": "халық", "орн": "орын", "ауз": "ауыз", "мүлк": "мүлік", "ерк": "ерік"}
UNVOICED = str.maketrans("бгғ", "пкқ")


def _endings(*forms: str) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(forms)})$")


CASE = _endings(
    f"(?<={VOWEL}|{NASAL})н[ыі]ң|(?<={SONORANT}|и)д[ыі]ң|(?<={VOICELESS})т[ыі]ң",
    f"(?<={VOWEL}|{SONORANT})(?:ға|ге|д[ае]н?|дағы|дегі)",
    f"(?<={VOICELESS})(?:қа|ке|т[ае]н?|тағы|тегі|т[ыі]|пен)",
    f"(?<={VOWEL})н[ыі]|(?<={SONORANT}|и)д[ыі]|(?<={NASAL})н[ае]н",
    "(?<=[ыі])н(?:[ае]н?|д[ае]|дағы|дегі)?",
    f"(?<={VOWEL}|{SONORANT})мен|(?<=[жз])бен",
)
POSSESSIVE = _endings(f"[ыі]?[мң][ыі]з|(?<={VOWEL})с[ыі]?|(?<!{VOWEL})[ыі][мң]?|(?<=у)[ыі]")
PLURAL = _endings(f"(?<={VOWEL}|[рй])л[ае]р|(?<=[лмнңжз])д[ае]р|(?<={VOICELESS})т[ае]р")
VERB = _endings(
    f"(?<={VOWEL}|{SONORANT})(?:ған|ген)|(?<={VOICELESS})(?:қан|кен)",
    "[аей]т[ыі]н|[аей]д[ыі]|(?<=[лнрзст])[ыі]п|(?<=[лнрзст])у",
)


def stem(word: str) -> str:
    for endings in (VERB, CASE, POSSESSIVE, PLURAL, VERB):
        word = _without(endings, word)
    # A stem can end like an ending (қала, қалада; жоба, жобаны), so every form is cut alike.
    while (shorter := _without(POSSESSIVE, _without(CASE, word))) != word:
        word = _without(PLURAL, shorter)
    if word in DROPPED_VOWELS:
        return stem(DROPPED_VOWELS[word])
    return word[:-1] + word[-1:].translate(UNVOICED)


def _without(endings: re.Pattern[str], word: str) -> str:
    found = endings.search(word, 2 if word[:2] in SHORT_STEMS else SHORTEST_STEM)
    return word[: found.start()] if found else word
