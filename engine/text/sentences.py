"""Cut a document into sentences, as offsets into its text."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain

import numpy as np

from engine.arrays import bounds_of
from engine.document import Block, Document, Kind, Span
from engine.messages import Message
from engine.progress import Progress
from engine.text.characters import SOFT_HYPHEN, UNSPACED
from engine.text.languages import LANGUAGES, Language
from engine.text.markers import BULLETS
from engine.text.sentence_table import Sentences
from engine.text.stops import sentence_spans
from engine.text.stretches import Stretches
from engine.text.walking import numbered
from engine.text.words import Runs

UNCUT = frozenset((Kind.TITLE, Kind.HEADING, Kind.TABLE, Kind.CODE))
SPELLING = {
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    **dict.fromkeys(f"{SOFT_HYPHEN}\u200b\u2060\ufeff", ""),
}
UNUSUAL = re.compile(f"[{''.join(SPELLING)}]")
LEADING_BULLET = re.compile(rf"^(?:[{BULLETS}] ?|[*+] )(?=.)")
BROKEN_WORD = re.compile(r"\w[-‐\u00ad]")


def split(
    document: Document, language: Language, progress: Progress
) -> tuple[Sentences, list[Message]]:
    """Every piece of the text, in the order of their starts, and remarks on the splitting."""
    blocks, offsets = document.blocks, document.starts
    carried = _continuations(blocks)
    stretches = Stretches(language.lists, progress)

    def pieces(text: str, start: int, own: str, kind: Kind) -> list[Span]:
        """Of the paragraph `own`, which stands at `start` in the text."""
        start, end = start + len(own) - len(own.lstrip()), start + len(own.rstrip())
        if start >= end:
            return []
        if kind in UNCUT:
            return [(start, end)]
        return stretches.within(text, sentence_spans(text, start, end, language, progress))

    spans: list[Span] = []
    sizes: list[int] = []
    counts = [0] * len(blocks)
    for index, block in numbered(blocks, progress):
        if index not in carried:
            found = pieces(document.text, offsets[index], block.text, block.kind)
            spans += found
            sizes += [1] * len(found)
            counts[index] = len(found)
        elif paragraph := carried[index]:
            text = " ".join([blocks[part].text for part in paragraph])
            found = pieces(text, 0, text, block.kind)
            for parts in _spread(found, paragraph, document, progress):
                spans += parts
                sizes.append(len(parts))
            counts[index] = len(found)
    edges = np.fromiter(chain.from_iterable(spans), np.int64).reshape(-1, 2)
    kinds = np.fromiter((block.kind for block in blocks), object)
    paragraphs = np.arange(len(blocks)).repeat(counts)
    sentences = Sentences(Runs(edges, bounds_of(np.array(sizes))), kinds[paragraphs], paragraphs)
    notes = list(_notes(language, stretches.unpunctuated * 5 > offsets[-1]))
    return sentences.in_order() if carried else sentences, notes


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


def _trimmed(text: str, start: int, end: int, shift: int) -> list[Span]:
    """The span without the white space at its ends, moved by `shift`; none if that is all of it."""
    part = text[start:end]
    if not (trimmed := part.strip()):
        return []
    start += shift + part.index(trimmed[0])
    return [(start, start + len(trimmed))]


def _spread(
    pieces: list[Span], paragraph: list[int], document: Document, progress: Progress
) -> Iterator[list[Span]]:
    """Each piece of a paragraph's joined text, as spans in the blocks that it touches."""
    texts = [document.blocks[index].text for index in paragraph]
    starts = list(accumulate([len(text) + 1 for text in texts], initial=0))
    for start, end in pieces:
        progress.step(document.starts[paragraph[0]] + start, document.starts[-1])
        spans = []
        for part in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1)):
            at, offset = starts[part], document.starts[paragraph[part]]
            spans += _trimmed(texts[part], max(0, start - at), end - at, offset)
        yield spans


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
