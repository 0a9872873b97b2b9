"""Lead, Luhn, Edmundson and Lesk against their definitions, word by word."""

import math
import re

import pytest

from engine.document import HEADINGS
from engine.messages import SkimlightError
from engine.progress import Progress
from engine.text import wordnet
from engine.text.terms import term_rule
from tests.methods import texts
from tests.methods.texts import analysed, assert_ranked_by, ranked, terms_of, words_of


def significant(analysis):
    totals = texts.totals_of(terms_of(analysis))
    return {term: n for term, n in totals.most_common(math.ceil(len(totals) / 10)) if n > 1}


def test_lead_takes_each_documents_next_sentence_in_turn():
    analysis = analysed(
        "Owls hunt. Owls sleep. Owls fly.", "Rain fell.", "Bells rang. Dogs barked."
    )
    assert ranked("lead", analysis).order.tolist() == [0, 3, 4, 1, 5, 2]


def test_luhn_takes_a_sentences_best_cluster(analysis):
    wanted, scores = significant(analysis), []
    for words in words_of(analysis):
        marks = "".join("S" if term in wanted else "." for _, term in words)
        clusters = re.findall(r"S(?:\.{0,4}S)*", marks)
        scores.append(max((one.count("S") ** 2 / len(one) for one in clusters), default=0))
    assert_ranked_by(ranked("luhn", analysis), scores)


def test_edmundson_sums_its_four_scaled_scores(analysis):
    cues, keys = (
        {"important": 1, "significant": 1, "perhaps": -1, "example": -1},
        significant(analysis),
    )
    places = list(zip(analysis.row_documents, analysis.row_paragraphs, strict=True))
    parts = []
    for row, words in enumerate(words_of(analysis)):
        own = [place for place in places if place[0] == places[row][0]]
        headings = texts.terms_of_kinds(analysis, places[row][0], HEADINGS)
        ends = (
            own[0] == places[row],
            own[-1] == places[row],
            places[row] not in places[:row],
            places[row] not in places[row + 1 :],
        )
        cue = sum(cues.get(word.lower(), 0) for word, _ in words)
        key = sum(keys.get(term, 0) for _, term in words)
        parts.append((cue, key, len(headings & {term for _, term in words}), sum(ends)))
    assert_ranked_by(
        ranked("edmundson", analysis), sum(map(texts.scaled, zip(*parts, strict=True)))
    )


def test_edmundson_reads_each_documents_cues_in_its_own_language():
    english = "The bridge over the river was closed. That is an important matter for the town."
    russian = "Мост через реку закрыли на ремонт. Это важнейшее событие. Возможно, его откроют."
    cues = ranked("edmundson", analysed(english, russian, language=None)).contributions[0]
    assert cues.values.tolist() == [0.5, 1, 0.5, 1, 0]


def test_lesk_sums_the_overlaps_of_every_sense_of_each_distinct_word():
    analysis = texts.generated_analysis(3, sentences=10)
    rule, known = term_rule(analysis.languages[0], False), analysis.vocabulary.term_ids
    content = [{word.lower() for word, term in words if term >= 0} for words in words_of(analysis)]
    overlap = {
        word: sum(
            wordnet.definition_terms([one], rule, known, Progress()).nnz
            for one in wordnet.senses(word)
        )
        for word in set().union(*content)
    }
    assert_ranked_by(ranked("lesk", analysis), [sum(map(overlap.get, words)) for words in content])


def test_lesk_finds_a_word_of_a_real_definition():
    """WordNet's only sense of "oboist" is "a musician who plays the oboe"."""
    assert ranked("lesk", analysed("The oboists. A musician played.")).scores[0] == 2


def test_lesk_refuses_other_languages_and_says_which():
    with pytest.raises(SkimlightError, match="Russian"):
        ranked("lesk", analysed("Мост закрыли. Реку перекрыли.", language="ru"))
