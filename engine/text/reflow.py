"""From the lines of a plain text to its paragraphs, with hard wraps and broken words mended."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.progress import Progress
from engine.text.characters import UNSPACED, ends_with_stop
from engine.text.hyphens import Hyphens, ends_in_hyphen
from engine.text.markers import has_cells
from engine.text.wraps import (
    FULL,
    NARROWEST,
    UNWRAPPED,
    WIDEST,
    Break,
    is_sure_wrap,
    is_wrap,
    wrap_width,
)

SAMPLE = 300  # lines
FEW_LINES = 4  # too few to show a width of their own


def paragraphs(lines: list[str], progress: Progress) -> Iterator[str]:
    """`lines` have no space at their ends, and the empty ones part paragraphs."""
    if _is_double_spaced(_sample(lines)):
        lines = [line for previous, line in pairwise(["", *lines]) if line or not previous]
    width = wrap_width(_sample(lines))
    plainly_wrapped = _plainly_wrapped(width)
    text = "\n".join(lines)
    hyphens = Hyphens(text)
    for chunk in progress.over(text.split("\n\n")):
        chunk = chunk.strip("\n")
        if "\n" not in chunk or (plainly_wrapped.fullmatch(chunk) and not has_cells(chunk)):
            yield chunk.replace("\n", " ")
        else:
            yield from _reflowed(chunk.split("\n"), width, hyphens, progress)


def _sample(lines: list[str]) -> list[str]:
    start = max(0, len(lines) - SAMPLE) // 2
    return lines[start : start + SAMPLE]


def _is_double_spaced(lines: list[str]) -> bool:
    """Whether there is a blank line after every line, even in mid-sentence."""
    written = [line for line in lines if line]
    touching = sum(bool(line and following) for line, following in pairwise(lines))
    if touching * 10 > len(written) or not any(map(ends_with_stop, written)):
        return False
    next_but_one = zip(lines, lines[2:], strict=False)
    wraps = [line for line, following in next_but_one if is_sure_wrap(line, following)]
    wraps = [line for line in wraps if written.count(line) == 1]  # not a page header
    return len(wraps) >= max(2, len(written) / 4) and max(map(len, wraps)) < WIDEST * 0.7


def _plainly_wrapped(width: int) -> re.Pattern[str]:
    """Full lines that each lead to ordinary words: most paragraphs, and no need to judge them."""
    shortest, longest = int(width * FULL) - 5, int(width * 1.2)
    lower = r"(?!(?:.|[ivx]{2,5})[.)] )[a-zа-я]"
    upper = r"""["“‘'«]\w|[A-ZА-Я](?!.{0,3}[.)] |.{0,30}:)"""
    full = rf".{{{shortest},{longest}}}+(?<!\w[-‐\u00ad])\n(?={lower}|{upper})"
    unfinished = rf".{{{NARROWEST},{WIDEST}}}+(?<=[\w,])\n(?={lower})"
    return re.compile(rf"(?>(?:{full}|{unfinished})+)(?:.*\W|[a-zа-я].*)")


def _reflowed(lines: list[str], usual: int, hyphens: Hyphens, progress: Progress) -> Iterator[str]:
    width = _own_width(lines, usual)
    opening, parts = lines[0], [lines[0]]
    breaks = zip(lines, lines[1:], [*lines[2:], ""], strict=False)
    for done, (line, following, after_that) in enumerate(breaks):
        if done % SAMPLE == SAMPLE - 1:
            progress.step(done, len(lines))
        if is_wrap(Break(opening, line, following, after_that), width):
            parts[-1:] = _joined(parts[-1], following.lstrip(), hyphens)
        else:
            yield "".join(parts)
            opening, parts = following, [following]
    yield "".join(parts)


def _own_width(lines: list[str], usual: int) -> int:
    """A quotation or a pasted passage may be wrapped unlike the text around it."""
    own = wrap_width(_sample(lines))
    unsure = own == UNWRAPPED or (len(lines) < FEW_LINES and own < usual < UNWRAPPED)
    return usual if unsure else own


def _joined(line: str, following: str, hyphens: Hyphens) -> list[str]:
    if ends_in_hyphen(line):
        return [hyphens.join(line, following).removesuffix(following), following]
    if UNSPACED.search(line[-2:]) and UNSPACED.search(following[:2]):
        return [line, following]
    return [line, " ", following]
