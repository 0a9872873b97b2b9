"""The methods that use concepts, against versions built on numpy's whole SVD."""

from collections import Counter
from itertools import cycle

import numpy as np
import pytest

from engine.messages import Message
from engine.methods.fuzzy_logic.inference import Feature, infer
from engine.methods.fuzzy_logic.rules import FACT_RULES
from engine.progress import Progress
from tests.methods import texts
from tests.methods.texts import analysed, assert_ranked_by, concepts_of, cosine, ranked, terms_of


def test_lsa_goes_round_the_concepts(analysis):
    queues, order = cycle(map(texts.best_first, concepts_of(analysis)[2].T)), []
    while len(order) < len(analysis):
        order.append(next(row for row in next(queues) if row not in order))
    assert ranked("lsa", analysis).order.tolist() == order


def test_fuzzy_lsa_is_the_mean_of_its_two_scaled_scores(analysis):
    sigma, _, v = concepts_of(analysis)
    lengths = [sum(sigma**2 * row**2) ** 0.5 for row in v]
    expected = (texts.scaled(ranked("fuzzy", analysis).scores) + texts.scaled(lengths)) / 2
    assert_ranked_by(ranked("fuzzy-lsa", analysis), expected)


def z_scores(values):
    return (values - np.mean(values)) / np.std(values)


def fact_keywords(analysis):
    sigma, u, _ = concepts_of(analysis)
    terms = [term for term, _ in texts.totals_of(terms_of(analysis)).most_common(30)]
    vectors = [dict(enumerate(u[term] * sigma)) for term in terms]
    near = [np.mean([cosine(a, b) for b in vectors if b is not a]) for a in vectors]
    return {term: 1 for term, z in zip(terms, z_scores(near), strict=True) if z >= -1}


@pytest.mark.usefixtures("small_tiles")
def test_facts_come_first_then_the_rest_then_outliers_then_near_copies(analysis):
    sentences, keywords, lengths = terms_of(analysis), fact_keywords(analysis), analysis.lengths
    match = np.array([cosine(Counter(terms), keywords) for terms in sentences])
    odd = (abs(z_scores(np.log(lengths))) > 2) | (z_scores(match) < -1.5) | (lengths < 4)
    dated = ["1998" in analysis.text_of(sentence) for sentence in analysis.candidates]
    classes = [2 if dated[row] else int(not odd[row]) for row in range(len(analysis))]
    inputs = {
        "match": Feature(Message("match"), match / match.max()),
        "length": Feature(Message("length"), lengths / lengths.max()),
    }
    order = texts.best_first(classes, infer(inputs, FACT_RULES, Progress())[0])
    vectors = texts.tf_idf_of(sentences)

    def is_copy(row):
        return any(cosine(vectors[row], vectors[one]) > 0.8 for one in order[: order.index(row)])

    assert ranked("facts", analysis).order.tolist() == sorted(order, key=is_copy)


def test_a_dated_sentence_is_kept_even_if_it_is_an_outlier():
    text = "Мост через реку строили долго. Мост через реку стоил дорого. Открыт 10 апреля."
    assert ranked("facts", analysed(text, language="ru")).order[0] == 2
