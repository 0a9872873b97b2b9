"""Whether a hyphen at the end of a line is the author's, or only breaks a word."""

import re
from collections import Counter
from functools import cached_property

from engine.text.characters import SOFT_HYPHEN
from engine.text.languages import detect

HYPHENS = ("-", "‐", SOFT_HYPHEN)
LONGEST_WORD = 40
STRETCH = 200_000
MOST_READ = 10 * STRETCH  # characters; more would tell little, and delay cancelling
LINES_PER_HYPHEN = 30
SAMPLE = 200  # hyphens
LINE_END = re.compile(r"-\n(?<=\w-\n)")
WORD = re.compile(r"[^\W\d_]+(?>(?:-[^\W\d_]+)*)")
LAST_WORD = re.compile(r"(?<![\w-])[\w-]+$")
FIRST_WORD = re.compile(r"(?:[^\W⁰¹²³⁴-⁹]|-)+")  # a note's mark is no part of it
# Words that are written with a hyphen whatever stands on its other side.
PREFIXES = frozenset(("self", "non", "well", "half", "quasi", "кое", "вице", "экс"))
PARTICLES = frozenset(("либо", "нибудь", "таки"))
PRONOUNS = re.compile(r"кто|что|кого|кому|кем|чем|чего|как\w{0,3}|где|куда|когда|почему|откуда")
PAIRS = frozenset(("из-за", "из-под"))
CONJUNCTIONS = frozenset(("and", "or", "und", "oder", "bzw", "и", "или"))


def ends_in_hyphen(line: str) -> bool:
    return line.endswith(HYPHENS) and line[-2:-1].isalnum()


class Hyphens:
    """Judges by how the rest of `text` spells the word, and failing that by the dictionary."""

    def __init__(self, text: str) -> None:
        self._text = text

    def joint(self, before: str, after: str) -> str:
        """What stands for the hyphen between `before` (given without it) and the next line.

        That is nothing in a broken word, "-" in a compound, and "- " as in "pre- and post-war".
        """
        last = LAST_WORD.search(before[-LONGEST_WORD:])
        first = FIRST_WORD.match(after[:LONGEST_WORD])
        if not (last and first) or self._breaks_no_words:
            return "-"
        head, tail = last[0].rpartition("-")[2], first[0].partition("-")[0]
        if not (head.isalpha() and tail.isalpha()):
            return "-"
        if tail[0].isupper() and not head.isupper():
            return "" if self._spellings[(head + tail).lower()] else "-"
        return self._between(head.lower(), tail.lower(), chained="-" in last[0] + first[0])

    def join(self, line: str, following: str) -> str:
        """Two lines as one, where the first ends in one of `HYPHENS`."""
        joint = "" if line.endswith(SOFT_HYPHEN) else self.joint(line[:-1], following)
        return line[:-1] + joint + following

    def _between(self, head: str, tail: str, chained: bool) -> str:
        whole, compound = self._spellings[head + tail], self._spellings[f"{head}-{tail}"]
        if whole or compound:
            return "-" if compound > whole else ""
        if _in_dictionary(head + tail):
            return ""
        if tail in CONJUNCTIONS:
            return "- "
        if head in PREFIXES or tail in PARTICLES or f"{head}-{tail}" in PAIRS:
            return "-"
        if tail == "то" and PRONOUNS.fullmatch(head):
            return "-"
        if chained and (self._is_word(head) or self._is_word(tail)):
            return "-"
        both = len(head) > 2 and len(tail) > 2 and self._is_word(head) and self._is_word(tail)
        return "-" if both or len(head) == 1 else ""

    def _is_word(self, word: str) -> bool:
        """The text's own count includes the broken halves themselves, so one use proves nothing."""
        return _in_dictionary(word) if self._is_english else self._spellings[word] > 2

    @cached_property
    def _breaks_no_words(self) -> bool:
        """Word processors break none, so few lines end in a hyphen, and those are the author's."""
        text = self._text[:MOST_READ]
        lines, ends = text.count("\n"), [end.start() for end in LINE_END.finditer(text)]
        if not ends or len(ends) > lines / LINES_PER_HYPHEN:
            return False
        halves = [self._halves_at(end) for end in ends[:SAMPLE]]
        joined = ("".join(pair) for pair in halves if not all(map(self._is_word, pair)))
        suspects, allowed = [word for word in joined if word.isalpha()], len(halves) / 5
        known = (_in_dictionary(word) or word in self._spellings for word in suspects)
        # Counting the text's spellings is slow, and needless where the suspects are so few.
        return len(suspects) < allowed or sum(known) < allowed

    def _halves_at(self, hyphen: int) -> tuple[str, str]:
        last = LAST_WORD.search(self._text[max(0, hyphen - LONGEST_WORD) : hyphen].lower())
        first = FIRST_WORD.match(self._text[hyphen + 2 : hyphen + LONGEST_WORD].lower())
        return last[0] if last else "", first[0] if first else ""

    @cached_property
    def _is_english(self) -> bool:
        return detect(self._text).code == "en"

    @cached_property
    def _spellings(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for start in range(0, min(len(self._text), MOST_READ), STRETCH):
            counts.update(self._text[start : start + STRETCH].lower().split())
        spellings: Counter[str] = Counter()
        for chunk, count in counts.items():
            for word in [chunk] if chunk.isalpha() else WORD.findall(chunk):
                spellings[word] += count
        return spellings


def _in_dictionary(word: str) -> bool:
    from engine.text.wordnet import is_word

    return word.isascii() and is_word(word)
