"""Keyword density (Mussina and others, 2018): the share of 1- to 5-grams that are keywords."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.analysis import Analysis
from engine.arrays import Ints, ratio
from engine.measures.counts import sentence_terms
from engine.progress import Progress
from engine.selection import Summary
from engine.statistics.keywords import keywords, phrase_counts
from engine.statistics.ngrams import ngram_totals
from engine.text.words import STOP


def keyword_densities(
    summary: Summary, progress: Progress, listed: Sequence[str] | None
) -> dict[str, float]:
    hits, totals = summary.analysis.derived(_KeywordCounts(tuple(listed or ())), progress)

    def density(sentences: Ints) -> float:
        return float(ratio(hits[sentences].sum(), totals[sentences].sum()))

    return {
        "keyword_density": density(summary.picks),
        "document_keyword_density": density(summary.steered.order),
    }


@dataclass(frozen=True)
class _KeywordCounts:
    """By sentence: its keywords and all its n-grams. A class, so equal lists share a result."""

    listed: tuple[str, ...]

    def __call__(self, analysis: Analysis, progress: Progress) -> tuple[Ints, Ints]:
        if self.listed:
            typed = map(analysis.terms_of, progress.over(self.listed))
            phrases = [tuple(phrase) for phrase in typed if STOP not in phrase]
        else:
            phrases = [keyword.terms for keyword in analysis.derived(keywords, progress)]
        terms = analysis.derived(sentence_terms, progress)
        return phrase_counts(terms, phrases), ngram_totals(terms)
