"""What a summary leaves out, each thing with the sentence that would bring it in."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Ints
from engine.key_phrases import topics
from engine.measures.clauses import qualifications
from engine.measures.counts import sentence_terms
from engine.measures.facts import Mentions, date_mentions, figure_mentions
from engine.outline import outline
from engine.progress import Progress
from engine.selection import Summary
from engine.statistics.keywords import phrase_places

MOST = 12  # of each kind
NOT_OFFERED = np.iinfo(np.int64).max


class Omission(NamedTuple):
    """`label` is the document's own words; `sentence` is the best-ranked one that holds them."""

    label: str
    sentence: int


class Missing(NamedTuple):
    """Each kind has the most important first. An exception's label is the clause that it limits."""

    exceptions: tuple[Omission, ...]
    sections: tuple[Omission, ...]
    dates: tuple[Omission, ...]
    amounts: tuple[Omission, ...]
    phrases: tuple[Omission, ...]


def missing(summary: Summary, progress: Progress) -> Missing:
    """A sentence that the reader dropped, or that is out of scope, is never offered."""
    analysis = summary.analysis
    places = np.full(len(analysis.sentences), NOT_OFFERED)
    places[summary.queue] = np.arange(len(summary.queue))
    places[summary.picks] = NOT_OFFERED
    kinds = (
        _best_first(_exceptions(summary, progress), places),
        _best_first(_sections(summary, places), places),
        _facts(summary, analysis.derived(date_mentions, progress), places),
        _facts(summary, analysis.derived(figure_mentions, progress), places),
        _phrases(summary, places, progress),
    )
    return Missing(*(tuple(islice(kind, MOST)) for kind in kinds))


def _best_first(omissions: Iterable[Omission], places: Ints) -> list[Omission]:
    offered = (one for one in omissions if places[one.sentence] != NOT_OFFERED)
    return sorted(offered, key=lambda one: places[one.sentence])


def _exceptions(summary: Summary, progress: Progress) -> Iterator[Omission]:
    numbers: dict[int, dict[str, None]] = {}
    for one in progress.over(summary.analysis.derived(qualifications, progress)):
        if summary.selected[one.limited].any():
            numbers.setdefault(one.sentence, {})[one.number] = None
    return (Omission(", ".join(limited), sentence) for sentence, limited in numbers.items())


def _sections(summary: Summary, places: Ints) -> Iterator[Omission]:
    """Those with no pick, but not their subsections too."""
    found = outline(summary.analysis)
    counts = found.counts(summary.picks).tolist()
    for section, count in zip(found.sections, counts, strict=True):
        if not count and (section.parent is None or counts[section.parent]):
            start, stop = section.sentences.start, section.sentences.stop
            yield Omission(section.heading, start + int(places[start:stop].argmin()))


def _facts(summary: Summary, mentions: Mentions, places: Ints) -> Iterator[Omission]:
    """By rank, but sums and measurements before mere counts, and no number that says nothing."""
    ranks = places[mentions.sentences]
    offered = np.flatnonzero(mentions.left_out_of(summary) & (ranks != NOT_OFFERED))
    offered = offered[np.lexsort((ranks[offered], mentions.unitless[offered]))]
    _, firsts = np.unique(mentions.facts[offered], return_index=True)
    for mention in offered[np.sort(firsts)].tolist():
        text = mentions.texts[mention]
        if not (mentions.unitless[mention] and text[-1].isdigit()):
            yield Omission(text, int(mentions.sentences[mention]))


def _phrases(summary: Summary, places: Ints, progress: Progress) -> Iterator[Omission]:
    analysis = summary.analysis
    found = zip(
        analysis.derived(topics, progress), analysis.derived(_holders, progress), strict=True
    )
    for topic, holders in found:
        offered = holders[places[holders] != NOT_OFFERED]
        if len(offered) and not summary.selected[holders].any():
            yield Omission(topic.spelling, int(offered[places[offered].argmin()]))


def _holders(analysis: Analysis, progress: Progress) -> list[Ints]:
    """By key phrase: the sentences that hold it."""
    terms = analysis.derived(sentence_terms, progress)
    found = progress.over(analysis.derived(topics, progress))
    return [terms.rows[phrase_places(terms, topic.terms)] for topic in found]
