"""Cut a document into sentences, as offsets into its text."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.document import Block, Document, Kind, Span
from engine.messages import Message
from engine.progress import Progress
from engine.text.characters import SOFT_HYPHEN
from engine.text.languages import LANGUAGES, Language
from engine.text.markers import BULLETS
from engine.text.stops import stops_of
from engine.text.stretches import LONGEST_UNPUNCTUATED, is_unpunctuated, stretch_starts

UNCUT = frozenset((Kind.TITLE, Kind.HEADING, Kind.TABLE, Kind.CODE))
LIGATURES = {point: unicodedata.normalize("NFKC", chr(point)) for point in range(0xFB00, 0xFB07)}
INVISIBLE = dict.fromkeys(map(ord, f"{SOFT_HYPHEN}\u200b\u2060\ufeff"))
SPELLING = {**LIGATURES, **INVISIBLE}
UNUSUAL = re.compile(f"[{''.join(map(chr, SPELLING))}]")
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
    sentences: list[Sentence] = []
    spoken = 0
    for paragraph in progress.over(_paragraphs(blocks)):
        first = paragraph[0]
        kind = blocks[first].kind
        text = " ".join([blocks[index].text for index in paragraph])
        pieces, unpunctuated = _pieces(text, kind, language)
        spoken += unpunctuated
        if len(paragraph) == 1:
            at = offsets[first]
            sentences += [Sentence(((at + a, at + b),), kind, first) for a, b in pieces]
        else:
            spread = _spread(pieces, paragraph, document)
            sentences += [Sentence(spans, kind, first) for spans in spread]
    sentences.sort(key=lambda sentence: sentence.spans[0][0])
    return sentences, list(_notes(language, spoken * 5 > offsets[-1]))


def reading_form(text: str, spans: tuple[Span, ...]) -> str:
    """A sentence as it is quoted: in one piece, with ordinary spelling and spacing."""
    whole = ""
    for start, end in spans:
        whole += ("" if BROKEN_WORD.fullmatch(whole[-2:]) else " ") + text[start:end]
    if not whole.isascii():
        whole = unicodedata.normalize(
            "NFC", whole.translate(SPELLING) if UNUSUAL.search(whole) else whole
        )
    return LEADING_BULLET.sub("", " ".join(whole.split()))


def _paragraphs(blocks: Sequence[Block]) -> list[list[int]]:
    """The indexes of the blocks that make up each paragraph."""
    paragraphs: list[list[int]] = []
    latest: dict[Kind, list[int]] = {}
    for index, block in enumerate(blocks):
        if block.continues and block.kind in latest:
            latest[block.kind].append(index)
        else:
            latest[block.kind] = [index]
            paragraphs.append(latest[block.kind])
    return paragraphs


def _pieces(text: str, kind: Kind, language: Language) -> tuple[list[Span], int]:
    """A paragraph's sentences, and how many characters had to be cut without punctuation."""
    trimmed = text.strip()
    if not trimmed:
        return [], 0
    margin = text.index(trimmed[0])
    if kind in UNCUT:
        return [(margin, margin + len(trimmed))], 0
    pieces = []
    unpunctuated = 0
    for start, end in pairwise([0, *stops_of(language).starts(trimmed), len(trimmed)]):
        sentence = trimmed[start:end].rstrip()
        at = margin + start
        if len(sentence) <= LONGEST_UNPUNCTUATED:
            pieces.append((at, at + len(sentence)))
            continue
        unpunctuated += len(sentence) * is_unpunctuated(sentence)
        cuts = pairwise([0, *stretch_starts(sentence, language), len(sentence)])
        for a, b in cuts:
            pieces += _trimmed(sentence, a, b, at)
    return pieces, unpunctuated


def _trimmed(text: str, start: int, end: int, shift: int) -> list[Span]:
    """The span without the white space at its ends, moved by `shift`; none if that is all of it."""
    part = text[start:end]
    if not (trimmed := part.strip()):
        return []
    start += shift + part.index(trimmed[0])
    return [(start, start + len(trimmed))]


def _spread(
    pieces: list[Span], paragraph: list[int], document: Document
) -> Iterator[tuple[Span, ...]]:
    """Each piece of a paragraph's joined text, as spans in the blocks that it touches."""
    texts = [document.blocks[index].text for index in paragraph]
    starts = list(accumulate([len(text) + 1 for text in texts], initial=0))
    for start, end in pieces:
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
            "Skimlight has no word lists for this language ({code}), so the summary may be rougher.",
            code=language.code,
        )
