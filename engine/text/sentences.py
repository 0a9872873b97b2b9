"""Cut a document into sentences, as offsets into its text."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from engine.document import Block, Document, Kind, Span
from engine.messages import Message
from engine.progress import Progress
from engine.text.characters import SOFT_HYPHEN, UNSPACED
from engine.text.languages import LANGUAGES, Language
from engine.text.markers import BULLETS
from engine.text.stops import sentence_spans
from engine.text.stretches import LONGEST_UNPUNCTUATED, Stretches
from engine.text.walking import numbered

UNCUT = frozenset((Kind.TITLE, Kind.HEADING, Kind.TABLE, Kind.CODE))
SPELLING = {
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    **dict.fromkeys(f"{SOFT_HYPHEN}\u200b\u2060\ufeff", ""),
}
UNUSUAL = re.compile(f"[{''.join(SPELLING)}]")
LEADING_BULLET = re.compile(rf"^(?:[{BULLETS}] ?|[*+] )(?=.)")
BROKEN_WORD = re.compile(r"\w[-‐\u00ad]")


class Sentence(NamedTuple):
    """A piece of text: one span, or several where a page header or footnote interrupts it.

    `paragraph` is the index of the block that opens its paragraph.
    """

    spans: tuple[Span, ...]
    kind: Kind
    paragraph: int


def split(
    document: Document, language: Language, progress: Progress
) -> tuple[list[Sentence], list[Message]]:
    """Every piece of the text, in the order of their starts, and remarks on the splitting."""
    blocks, offsets = document.blocks, document.starts
    carried = _continuations(blocks)
    stretches = Stretches(language.lists, progress)
    sentences: list[Sentence] = []
    for index, block in numbered(blocks, progress):
        kind, at = block.kind, offsets[index]
        if index not in carried:
            pieces = _pieces(block.text, kind, language, stretches, progress)
            sentences += [Sentence(((at + a, at + b),), kind, index) for a, b in pieces]
        elif paragraph := carried[index]:
            text = " ".join([blocks[part].text for part in paragraph])
            spread = _spread(
                _pieces(text, kind, language, stretches, progress), paragraph, document, progress
            )
            sentences += [Sentence(spans, kind, index) for spans in spread]
    if carried:
        sentences.sort(key=lambda sentence: sentence.spans[0][0])
    return sentences, list(_notes(language, stretches.unpunctuated * 5 > offsets[-1]))


def reading_form(text: str, spans: tuple[Span, ...]) -> str:
    """A sentence as it is quoted: in one piece, with ordinary spelling and spacing."""
    whole = ""
    for start, end in spans:
        unbroken = BROKEN_WORD.fullmatch(whole[-2:]) or UNSPACED.match(whole[-1:])
        whole += ("" if unbroken else " ") + text[start:end]
    if not whole.isascii():
        whole = UNUSUAL.sub(lambda found: SPELLING[found[0]], whole)
        whole = unicodedata.normalize("NFC", whole)
    return LEADING_BULLET.sub("", " ".join(whole.split()))


def _continuations(blocks: Sequence[Block]) -> dict[int, list[int]]:
    """For the first block of an interrupted paragraph, all its blocks; for the others, none."""
    carried: dict[int, list[int]] = {}
    latest: dict[Kind, int] = {}
    for index, block in enumerate(blocks):
        if block.continues and block.kind in latest:
            first = latest[block.kind]
            carried.setdefault(first, [first]).append(index)
            carried[index] = []
        else:
            latest[block.kind] = index
    return carried


def _pieces(
    text: str, kind: Kind, language: Language, stretches: Stretches, progress: Progress
) -> Iterator[Span]:
    end = len(text.rstrip())
    if not end:
        return
    start = len(text) - len(text.lstrip())
    if kind in UNCUT:
        yield start, end
        return
    for span in sentence_spans(text, start, end, language, progress):
        if span[1] - span[0] > LONGEST_UNPUNCTUATED:
            yield from stretches.of(text, *span)
        else:
            yield span


def _trimmed(text: str, start: int, end: int, shift: int) -> list[Span]:
    """The span without the white space at its ends, moved by `shift`; none if that is all of it."""
    part = text[start:end]
    if not (trimmed := part.strip()):
        return []
    start += shift + part.index(trimmed[0])
    return [(start, start + len(trimmed))]


def _spread(
    pieces: Iterator[Span], paragraph: list[int], document: Document, progress: Progress
) -> Iterator[tuple[Span, ...]]:
    """Each piece of a paragraph's joined text, as spans in the blocks that it touches."""
    texts = [document.blocks[index].text for index in paragraph]
    starts = list(accumulate([len(text) + 1 for text in texts], initial=0))
    for start, end in pieces:
        progress.step(document.starts[paragraph[0]] + start, document.starts[-1])
        spans = []
        for part in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1)):
            at, offset = starts[part], document.starts[paragraph[part]]
            spans += _trimmed(texts[part], max(0, start - at), end - at, offset)
        yield tuple(spans)


def _notes(language: Language, spoken: bool) -> Iterator[Message]:
    if spoken:
        yield Message(
            "The text has little or no punctuation, so it was cut into stretches of a few lines."
        )
    if language.code not in LANGUAGES:
        yield Message(
            "Skimlight has no word lists for this language ({code}), so results are rougher.",
            code=language.code,
        )
