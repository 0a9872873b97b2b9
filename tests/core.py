"""Analyses, rankings and summaries made to order, for the tests of the way from text to summary."""

import numpy as np

from engine.analysis import analyse
from engine.document import Block
from engine.progress import Progress
from engine.ranking import Ranking
from engine.settings import Reading, Scope
from engine.steering import steer
from tests.measures.summaries import document_of


def analysis_of(*texts, language="en", **reading):
    """Each text is a list of blocks, or of strings for body text."""
    return analyse([document_of(one) for one in texts], Reading(language, **reading), Progress())


def texts_of(analysis, sentences):
    return [analysis.text_of(sentence) for sentence in sentences]


def of_lengths(*lengths):
    """Distinct sentences with so many words each."""
    return [
        " ".join([f"Word{number}", *["more"] * (n - 1)]) + "!" for number, n in enumerate(lengths)
    ]


def steered(blocks, order=None, leaning=(), language="en", **options):
    """With the rows in the given `order`, or else as they stand."""
    analysis = analysis_of(blocks, language=language)
    rows = np.arange(len(analysis))
    order = rows if order is None else np.array(order)
    ranking = Ranking(order, 1 / (1 + np.argsort(order)), (), np.isin(rows, leaning))
    return steer(analysis, ranking, **options)


def scope_over(blocks, first, last):
    sizes = [len(one.text if isinstance(one, Block) else one) + 1 for one in blocks]
    return Scope(0, sum(sizes[:first]), sum(sizes[: last + 1]) - 1)
