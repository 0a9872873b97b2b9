"""Which of the text's dates and figures a summary keeps. One that is said twice counts once."""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Bools, Ints, ratio
from engine.progress import Progress
from engine.selection import Summary
from engine.statistics.dates import dates
from engine.statistics.figures import figures
from engine.statistics.mentions import Mention


class Mentions(NamedTuple):
    """By mention: its sentence, the id of the fact that it states, and its words."""

    sentences: Ints
    facts: Ints
    unitless: Bools
    texts: list[str]

    def facts_in(self, sentences: Ints) -> Ints:
        return np.unique(self.facts[np.isin(self.sentences, sentences)])

    def left_out_of(self, summary: Summary) -> Bools:
        """By mention: whether no pick states its fact."""
        return ~np.isin(self.facts, self.facts_in(summary.picks))


def dates_and_figures_kept(summary: Summary, progress: Progress) -> float:
    kept = total = 0
    for find in (date_mentions, figure_mentions):
        mentions = summary.analysis.derived(find, progress)
        in_text = mentions.facts_in(summary.steered.order)
        kept += int(np.isin(in_text, mentions.facts_in(summary.picks)).sum())
        total += len(in_text)
    return float(ratio(kept, total))


def date_mentions(analysis: Analysis, progress: Progress) -> Mentions:
    return _listed(analysis.derived(dates, progress))


def figure_mentions(analysis: Analysis, progress: Progress) -> Mentions:
    return _listed(figures(analysis, progress))


def _listed(found: dict[int, list[Mention]]) -> Mentions:
    ids: defaultdict[str, int] = defaultdict(count().__next__)
    mentions = [mention for held in found.values() for mention in held]
    return Mentions(
        np.array([sentence for sentence, held in found.items() for _ in held], np.int64),
        np.array([ids[mention.key] for mention in mentions], np.int64),
        np.array([mention.unitless for mention in mentions], bool),
        [mention.text for mention in mentions],
    )
