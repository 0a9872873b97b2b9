"""Luhn (1958): a sentence is as good as its densest cluster of significant words."""

import numpy as np

from engine.analysis import Analysis
from engine.messages import Message
from engine.progress import Progress
from engine.ranking import Contribution, Ranking
from engine.statistics.frequency import significant_terms

WIDEST_GAP = 4


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    words = analysis.words
    terms = analysis.vocabulary.term_of[words.values]
    places = np.flatnonzero(np.isin(terms, significant_terms(analysis)))
    rows = words.rows[places]
    opens = (np.diff(rows, prepend=-1) != 0) | (np.diff(places, prepend=0) > WIDEST_GAP + 1)
    firsts = np.flatnonzero(opens)
    significant = np.diff(firsts, append=len(places))
    lengths = places[firsts + significant - 1] - places[firsts] + 1
    scores = np.zeros(len(analysis))
    np.maximum.at(scores, rows[firsts], significant**2 / lengths)
    return Ranking.by_score(scores, Contribution(Message("has key words close together"), scores))
