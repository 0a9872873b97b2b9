"""From the lines of a plain text to its paragraphs: tell hard wraps from breaks that were meant."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from engine.progress import Progress
from engine.text.characters import OPENING, UNSPACED, ends_with_stop
from engine.text.hyphens import HYPHENS, Hyphens
from engine.text.languages import LANGUAGES
from engine.text.markers import BULLET, NUMBER, SPEAKER, opens_item

NARROWEST, WIDEST = 20, 200  # characters in a wrapped line
SAMPLED_LINES = 2000
FULL = 0.85  # of the width; in a proportional font, full lines differ by this much
UNWRAPPED = 10**9
STANDS_ALONE = re.compile(r"[\W_]+$|#{1,6} |\||\S.*?\S(?: {3,}|\t)\S.*?(?: {3,}|\t)\S")
SUSPECT = re.compile(r"\n(?:[^a-zа-яA-ZА-Я\"“‘'«]|.{1,4}[.)] |[A-ZА-Я][^\n:]{0,30}:)")


def paragraphs(lines: list[str], progress: Progress) -> Iterator[str]:
    """`lines` have no space at their ends, and the empty ones part paragraphs."""
    lines = _single_spaced(lines)
    width = _width(
        lines[::1]
        if len(lines) <= SAMPLED_LINES
        else lines[len(lines) // 2 - SAMPLED_LINES // 2 :][:SAMPLED_LINES]
    )
    text = "\n".join(lines)
    hyphens = Hyphens(text)
    for chunk in progress.over(text.split("\n\n")):
        chunk = chunk.strip("\n")
        if "\n" not in chunk:
            yield chunk.lstrip()
            continue
        group = chunk.split("\n")
        lengths = list(map(len, group[:-1]))
        if (
            min(lengths) >= width * 0.8
            and max(lengths) <= width * 1.2
            and "-\n" not in chunk
            and "\u00ad\n" not in chunk
            and not SUSPECT.search(chunk)
        ):
            yield chunk.replace("\n", " ").lstrip()
        else:
            yield from _reflowed(group, width, hyphens, progress)


def _single_spaced(lines: list[str]) -> list[str]:
    """Without the blank line that some programs put after every line."""
    sample = lines[:SAMPLED_LINES]
    written = [line for line in sample if line]
    touching = sum(bool(line and following) for line, following in pairwise(sample))
    wraps = sum(_is_sure_wrap(*pair) and len(pair[0]) < WIDEST * 0.7 for pair in pairwise(written))
    if (
        touching * 10 > len(written)
        or wraps < 2
        or wraps * 3 < len(written)
        or not any(map(ends_with_stop, written))
    ):
        return lines
    return [line for previous, line in pairwise(["", *lines]) if line or not previous]


def _is_sure_wrap(line: str, following: str) -> bool:
    following = following.lstrip()
    if not (following and NARROWEST <= len(line) <= WIDEST) or ends_with_stop(line):
        return False
    if following[0].islower():
        return not opens_item(following)
    caseless = line == line.upper() and following == following.upper()
    long = len(line) >= (NARROWEST if UNSPACED.match(line[-1]) else 50)
    return caseless and long and line[-1].isalpha() and len(following) <= len(line) * 1.2


def _width(lines: list[str]) -> int:
    """The length at which lines were wrapped."""
    wrapped = sorted(
        len(line) for line, following in pairwise(lines) if _is_sure_wrap(line, following)
    )
    return wrapped[len(wrapped) * 3 // 4] if wrapped else UNWRAPPED


def _reflowed(lines: list[str], usual: int, hyphens: Hyphens, progress: Progress) -> Iterator[str]:
    own = _width(lines[:SAMPLED_LINES])
    width = usual if own == UNWRAPPED or (len(lines) < 4 and own < usual < UNWRAPPED) else own
    parts = [lines[0].lstrip()]
    opening = lines[0]
    for index in range(1, len(lines)):
        if index % 1000 == 0:
            progress.step(index, len(lines))
        line, following = lines[index - 1], lines[index]
        after = lines[index + 1] if index + 1 < len(lines) else ""
        if _wraps(opening, line, following, after, width):
            parts[-1:] = _joined(parts[-1], following.lstrip(), hyphens)
        else:
            yield "".join(parts)
            parts, opening = [following.lstrip()], following
    yield "".join(parts)


def _joined(line: str, following: str, hyphens: Hyphens) -> list[str]:
    if _ends_in_hyphen(line):
        mended = hyphens.join(line, following)
        return [mended[: -len(following)], following]
    unspaced = UNSPACED.search(line[-2:]) and UNSPACED.search(following[:2])
    return [line, following] if unspaced else [line, " ", following]


def _ends_in_hyphen(line: str) -> bool:
    return line.endswith(HYPHENS) and line[-2:-1].isalnum()


def _wraps(opening: str, line: str, following: str, after: str, width: int) -> bool:
    """Whether `following` carries on from `line`, in a paragraph whose first line is `opening`."""
    text, opening = following.lstrip(), opening.lstrip()
    if len(line) > WIDEST or _stands_alone(line.lstrip()) or _stands_alone(text):
        return False
    stopped = ends_with_stop(line)
    full = width * FULL < len(line) + 1 + len(text.partition(" ")[0]) and len(line) < width * 1.3
    last = line.rpartition(" ")[2]
    dangles = last.endswith(",") or last in _dangling()
    if opens_item(text):
        ambiguous = NUMBER.match(text) or text[0] in "-–—"
        sibling = opens_item(opening) and bool(BULLET.match(opening)) == bool(BULLET.match(text))
        closed = stopped or line.endswith((":", ";", "; and", "; or"))
        return bool(ambiguous) and full and not closed and not (sibling and not dangles)
    if _ends_in_hyphen(line):
        return True
    if _is_turn(text) and (stopped or _is_turn(opening)):
        return False
    if text.lstrip(OPENING)[:1].islower():
        return (
            full
            or dangles
            or (
                not stopped
                and not line.endswith(":")
                and (len(line) >= NARROWEST or line.count(" ") > 1 and ends_with_stop(text))
            )
        )
    if not stopped:
        indented = len(following) - len(text) > len(line) - len(line.lstrip())
        unfinished_item = (
            opens_item(opening) and not indented and not dangles and len(line) < width * FULL
        )
        return (full and not unfinished_item) or (dangles and len(line) >= NARROWEST)
    indented = len(following) - len(text) > len(line) - len(line.lstrip()) and not opens_item(
        opening
    )
    heading = len(following) < width * 0.6 and text[-1].isalnum() and after[:1].isupper()
    return full and not indented and not heading


def _stands_alone(line: str) -> bool:
    return len(line) <= WIDEST and bool(STANDS_ALONE.match(line))


def _is_turn(line: str) -> bool:
    found = SPEAKER.match(line)
    return bool(found and all(not word.islower() for word in found["name"].split()))


@cache
def _dangling() -> frozenset[str]:
    """Words that no line would end with by choice."""
    return frozenset().union(*(language.lists.dangling for language in LANGUAGES.values()))
