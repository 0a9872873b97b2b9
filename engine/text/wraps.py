"""Whether a line of plain text ends because it was full, or because its author broke it there."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from engine.text.characters import OPENING, UNSPACED, ends_with_stop
from engine.text.hyphens import ends_in_hyphen
from engine.text.languages import LANGUAGES
from engine.text.markers import BULLET, NUMBER, is_row, opens_item, speaker_label

NARROWEST, WIDEST = 20, 200  # characters in a wrapped line
UNWRAPPED = 10**6
FULL = 0.85  # of the width; in a proportional font, full lines differ by this much
RULE_OR_HEADING = re.compile(r"[\W_]{3,}$|#{1,6} |\d{1,4}$")


class Break(NamedTuple):
    """A break between `line` and `following`, in a paragraph whose first line is `opening`."""

    opening: str
    line: str
    following: str
    after_that: str


def is_sure_wrap(line: str, following: str) -> bool:
    """Whether a sentence plainly runs on from one line to the next, whatever the width."""
    following = following.lstrip()
    if not (following and NARROWEST <= len(line) <= WIDEST) or ends_with_stop(line):
        return False
    if following[0].islower():
        return not opens_item(following)
    if line.rpartition(" ")[2] in _dangling_words():
        return not opens_item(following)
    caseless = line == line.upper() and following == following.upper()
    long = len(line) >= (NARROWEST if UNSPACED.match(line[-1]) else 50)
    return caseless and long and line[-1].isalpha() and len(following) <= len(line) * 1.2


def wrap_width(lines: list[str]) -> int:
    """The length at which these lines were wrapped, or UNWRAPPED."""
    wrapped = sorted(len(pair[0]) for pair in pairwise(lines) if is_sure_wrap(*pair))
    if not wrapped:
        return _even_width(lines)
    width = wrapped[len(wrapped) * 3 // 4]
    longer = sum(len(line) > width * 1.5 for line in lines)
    return UNWRAPPED if longer > len(wrapped) else width


def _even_width(lines: list[str]) -> int:
    """Long lines of one length, not all of which end a sentence, did not get so by chance."""
    lengths = [len(line) for line in lines[:-1]]
    if len(lengths) < 2 or not 50 <= max(lengths) * FULL <= min(lengths) <= WIDEST:
        return UNWRAPPED
    return UNWRAPPED if all(map(ends_with_stop, lines[:-1])) else max(lengths)


def is_wrap(at: Break, width: int) -> bool:
    line, text = at.line.lstrip(), at.following.lstrip()
    if len(line) > WIDEST or _stands_alone(line) or _stands_alone(text):
        return ends_in_hyphen(line) and text[:1].islower()
    room = len(at.line) + 1 + (0 if UNSPACED.match(text) else len(text.partition(" ")[0]))
    full = width * FULL < room and len(at.line) < width * 1.3
    if opens_item(text):
        return full and _only_looks_like_item(at.opening.lstrip(), line, text)
    if ends_in_hyphen(line):
        return True
    if speaker_label(text) and (_ends_turn(line) or speaker_label(at.opening.lstrip())):
        return False
    if ends_with_stop(line):
        return full and (text[0].islower() or not _starts_afresh(at, width))
    if text.lstrip(OPENING)[:1].islower():
        return full or _runs_on(line, text)
    if _dangles(line) and len(line) >= NARROWEST:
        return True
    return full and not (opens_item(at.opening.lstrip()) and _ends_item(at))


def _stands_alone(line: str) -> bool:
    return bool(RULE_OR_HEADING.match(line)) or is_row(line)


def _ends_turn(line: str) -> bool:
    """Not an initial, as in "according to K." before "Marx:"."""
    return ends_with_stop(line) and not line[-2:-1].isupper()


def _only_looks_like_item(opening: str, line: str, text: str) -> bool:
    """A number or a dash can come to the start of a line by chance; a bullet cannot."""
    if not (NUMBER.match(text) or text[0] in "-–—"):
        return False
    if ends_with_stop(line) or line.endswith((":", ";", "; and", "; or", ", and", ", or")):
        return False
    sibling = opens_item(opening) and bool(BULLET.match(opening)) == bool(BULLET.match(text))
    return not sibling or _dangles(line)


def _starts_afresh(at: Break, width: int) -> bool:
    """After a full line that ends a sentence, only an indent or a heading shows a new paragraph."""
    if opens_item(at.opening.lstrip()):
        return _indent(at.following) < _indent(at.line)
    short = len(at.following) < width * 0.6
    heading = short and at.following[-1].isalnum() and at.after_that.lstrip()[:1].isupper()
    return heading or _indent(at.following) > _indent(at.line)


def _ends_item(at: Break) -> bool:
    """A bulleted item goes on with a capital only in a line that hangs under it."""
    hangs = _indent(at.following) > _indent(at.opening)
    return bool(BULLET.match(at.opening.lstrip())) and not hangs


def _runs_on(line: str, text: str) -> bool:
    """For a line that is not full, before one that starts in lower case."""
    if len(line) >= NARROWEST:
        return not line.endswith(":")
    return " " in line and (_dangles(line) or ends_with_stop(text)) and not line.endswith(":")


def _dangles(line: str) -> bool:
    return line.endswith(",") or line.rpartition(" ")[2] in _dangling_words()


@cache
def _dangling_words() -> frozenset[str]:
    """Words that no line would end with by choice."""
    return frozenset().union(*(language.lists.dangling for language in LANGUAGES.values()))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
