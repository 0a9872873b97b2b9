"""Pal, Maiti and Saha (2013): how much of its words' WordNet definitions the text holds."""

import numpy as np
from scipy.sparse import csr_array

from engine.analysis import Analysis
from engine.arrays import Floats, factorise
from engine.messages import Message
from engine.progress import Progress
from engine.ranking import Contribution, Ranking
from engine.text import wordnet
from engine.text.terms import term_rule
from engine.text.words import STOP


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    """A sentence weighs the sum of its distinct content words' overlaps."""
    vocabulary, words = analysis.vocabulary, analysis.words
    content = vocabulary.term_of[words.values] != STOP
    forms = words.values[content]
    ids, firsts = factorise(vocabulary.word_of[forms])
    held = csr_array((np.ones(len(ids)), (words.rows[content], ids)), (len(analysis), len(firsts)))
    distinct = [vocabulary.normal_forms[form] for form in forms[firsts].tolist()]
    scores = held.sign() @ _overlaps(distinct, analysis, progress)
    reason = Message("has words whose dictionary definitions echo the text")
    return Ranking.by_score(scores, Contribution(reason, scores))


def _overlaps(words: list[str], analysis: Analysis, progress: Progress) -> Floats:
    """By word: the terms of its senses' definitions that occur in the text, sense by sense."""
    senses = [wordnet.senses(word) for word in progress.over(words)]
    listed = np.array([sense for of_word in senses for sense in of_word], np.int64)
    rule = term_rule(analysis.languages[0], analysis.reading.synonyms)
    found = wordnet.definition_terms(listed, rule, analysis.vocabulary.term_ids, progress)
    owners = np.repeat(np.arange(len(words)), [len(of_word) for of_word in senses])
    return np.bincount(owners, found.sum(axis=1), len(words)).astype(float)
