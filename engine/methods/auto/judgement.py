"""What readers want that the training summaries cannot teach, as factors on a row's gain.

The values are logarithms, and were set by judgement rather than fitted: word overlap does not
mind a fragment, and the training texts have no abstracts, contracts or financial reports.
"""

from typing import NamedTuple, SupportsFloat

import numpy as np

from engine.arrays import Floats
from engine.methods.auto.evidence import Evidence

WHOLE_SENTENCE = 7  # words
SPEECH_TAG = 8  # words, at most
LONGEST_ABSTRACT = 500  # words


class Judgement(NamedTuple):
    """Each goes by row."""

    fragment: Floats
    opening: Floats
    overview: Floats
    thanks: Floats
    duty: Floats
    payment: Floats
    liability: Floats
    definition: Floats
    cross_references: Floats
    amounts: Floats


def judge(evidence: Evidence) -> Judgement:
    cues, headings = evidence.cues, evidence.heading_cues
    contract = _like_a_contract(cues)
    defines = (headings["definition"] > 0) | (
        (cues["definition"] > 0) & (evidence.punctuation.counts["quote"] > 0)
    )
    binding = contract * ~defines
    return Judgement(
        fragment=-_fragment(evidence),
        opening=_opening(evidence),
        overview=0.4 * _overview(evidence),
        thanks=-1.5 * (1 - contract) * (headings["thanks"] > 0),
        duty=0.3 * binding * (cues["duty"] > 0),
        payment=0.25 * binding * np.minimum(cues["payment"], 2),
        liability=0.3 * binding * np.minimum(cues["liability"], 2),
        definition=-2.0 * contract * defines,
        cross_references=-0.15 * contract * np.clip(cues["aside"] - 2, 0, 6),
        amounts=_amounts(evidence),
    )


def _like_a_contract(cues: dict[str, Floats]) -> float:
    """From 0 to 1: it keeps naming its parties and their duties, and speaks of money or blame."""
    binding = min(np.mean(cues["agreement"] > 0), np.mean(cues["duty"] > 0))
    stakes = np.mean(cues["payment"] + cues["liability"] > 0)
    return _ramp(binding, 0.1, 0.2) * _ramp(stakes, 0.02, 0.06)


def _fragment(evidence: Evidence) -> Floats:
    """Scraps, speech tags, outcries, formulas, and what starts or ends unlike the other rows."""
    sizes, (marks, endings) = evidence.sizes, evidence.punctuation
    short = np.maximum(WHOLE_SENTENCE - sizes, 0)
    tag = (evidence.cues["speech"] > 0) & (sizes <= SPEECH_TAG)
    closed = sum(endings[mark] for mark in ("stop", "question", "exclamation", "quote", "bracket"))
    hanging = endings["colon"] + endings["comma"] + endings["semicolon"]
    opened = evidence.opens_properly
    return (
        0.08 * np.square(short)
        + 0.6 * tag
        + 0.3 * (marks["question"] + marks["exclamation"] > 0)
        + 0.15 * (marks["quote"] % 2)
        + 0.25 * np.clip(marks["symbol"] - 1, 0, 6)
        + (0.4 * (1 - closed) + 0.8 * hanging) * _ramp(np.mean(closed), 0.5, 0.8)
        + 0.8 * (1 - closed - hanging) * _ramp(np.mean(closed), 0.8, 0.9)
        + 1.4 * ~opened * _ramp(np.mean(opened), 0.5, 0.8)
    )


def _opening(evidence: Evidence) -> Floats:
    """A short text without sections is most often news or a letter, and starts with its point."""
    document, headings = evidence.layout.document, len(evidence.heading_words.runs) - 1
    only_titles = headings <= document.part[-1] + 1
    short = np.clip((2500 - document.words) / 1300, 0, 1)
    return 0.3 * short * only_titles * np.log((60 + document.words) / (60 + document.words_before))


def _overview(evidence: Evidence) -> Floats:
    """The abstract, or whatever else the author put first as a summary."""
    document, section = evidence.layout.document, evidence.layout.section
    early = document.words_before - section.words_before < 0.1 * document.words
    headed = evidence.heading_cues["overview"] > 0
    return 1.0 * (headed & early & (section.words_before < LONGEST_ABSTRACT))


def _amounts(evidence: Evidence) -> Floats:
    """In a text that is about money, the sums and what they are sums of."""
    marks, cues = evidence.punctuation.counts, evidence.cues
    has_figures = evidence.words.row_sums([evidence.numbers])[0] > 0
    amount = has_figures & (marks["currency"] + marks["percent"] + cues["amount"] > 0)
    result = amount * np.minimum(cues["earnings"], 2)
    return _ramp(np.mean(result > 0), 0.04, 0.12) * (0.5 * amount + 0.3 * result)


def _ramp(value: SupportsFloat, start: float, end: float) -> float:
    """0 up to `start`, rising evenly to 1 at `end`."""
    return min(max((float(value) - start) / (end - start), 0), 1)
