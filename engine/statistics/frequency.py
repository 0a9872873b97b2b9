"""How common each term is."""

from math import ceil

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Floats, Ints


def term_totals(analysis: Analysis) -> Ints:
    return np.bincount(analysis.terms.values, minlength=analysis.term_count)


def probabilities(analysis: Analysis) -> Floats:
    """By term: its share of all the terms."""
    return term_totals(analysis) / max(len(analysis.terms.values), 1)


def commonest(analysis: Analysis, count: int) -> Ints:
    """The commonest terms; of equally common ones, those that appear first."""
    return np.argsort(-term_totals(analysis), kind="stable")[:count]


def significant_terms(analysis: Analysis) -> Ints:
    """Luhn's: those of the commonest tenth that occur more than once."""
    terms = commonest(analysis, ceil(analysis.term_count / 10))
    return terms[term_totals(analysis)[terms] > 1]
