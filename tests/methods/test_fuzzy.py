"""The eight features, and the inference against scikit-fuzzy's own control system."""

import operator
from functools import reduce

import numpy as np
import pytest
from skfuzzy import control, trimf

from engine.document import Kind
from engine.messages import Message
from engine.methods.fuzzy_logic.features import features
from engine.methods.fuzzy_logic.inference import VERDICTS, Feature, infer
from engine.methods.fuzzy_logic.rules import FACT_RULES, FEATURES, SENTENCE_RULES
from engine.progress import Progress
from tests.methods import texts
from tests.methods.texts import ranked, terms_of, words_of

RULE_BASES = pytest.mark.parametrize("rules", [SENTENCE_RULES, FACT_RULES], ids=["fuzzy", "facts"])


def literal_features(analysis):
    sentences, words = terms_of(analysis), words_of(analysis)
    vectors, paragraphs = texts.tf_idf_of(sentences), analysis.row_paragraphs.tolist()
    thematic = dict(texts.totals_of(sentences).most_common(10))
    for row, terms in enumerate(sentences):
        own = np.flatnonzero(analysis.row_documents == analysis.row_documents[row])
        title = texts.terms_of_kinds(analysis, analysis.row_documents[row], [Kind.TITLE])
        title = title or set(sentences[own[0]])
        inside = {word for other in own for word, _ in words[other][1:] if word[0].isupper()}
        yield (
            len(title & set(terms)) / len(title),
            len(words[row]),
            [1, 0.8, 0.6, 0.4, 0.2, 0][min(paragraphs[:row].count(paragraphs[row]), 5)],
            sum(word[0].isdigit() for word, _ in words[row]) / len(words[row]),
            sum(vectors[row].values()),
            sum(
                texts.cosine(vectors[row], other) for other in vectors if other is not vectors[row]
            ),
            sum(term in thematic for term in terms),
            sum(word in inside for word, _ in words[row]) / len(words[row]),
        )


def test_the_features_follow_their_formulas(analysis):
    found = features(analysis, Progress())
    for name, values in zip(FEATURES, np.array([*literal_features(analysis)]).T, strict=True):
        largest = values.max() if name in ("length", "weight", "similarity", "thematic") else 1
        assert found[name].values == pytest.approx(values / largest), name


def simulation(inputs, rules):
    universe = np.linspace(0, 1, 101)
    importance, variables = control.Consequent(universe, "importance"), {}
    for verdict, triangle in VERDICTS.items():
        importance[verdict] = trimf(universe, triangle)
    for name, feature in inputs.items():
        variable = variables[name] = control.Antecedent(universe, name)
        variable["low"] = trimf(universe, (0, 0, feature.middle))
        variable["medium"] = trimf(universe, (0, feature.middle, 1))
        variable["high"] = trimf(universe, (feature.middle, 1, 1))

    def term(name, level):
        return ~variables[name]["low"] if level == "not low" else variables[name][level]

    system = [
        control.Rule(
            reduce(operator.and_, (term(*one) for one in conditions.items())), importance[verdict]
        )
        for conditions, verdict, _ in rules
    ]
    return control.ControlSystemSimulation(control.ControlSystem(system))


def random_inputs(rules, count):
    """Half of the values are at the sets' corners, where the rules hand over."""
    chance, real = np.random.default_rng(0), features(texts.generated_analysis(0), Progress())
    inputs = {}
    for name in dict.fromkeys(name for rule in rules for name in rule.conditions):
        feature = real.get(name, Feature(Message("match"), np.zeros(0)))
        corners = chance.choice([0, feature.middle, 1], count)
        values = np.where(chance.random(count) < 0.5, corners, chance.random(count))
        inputs[name] = feature._replace(values=values)
    return inputs


@RULE_BASES
@pytest.mark.filterwarnings("ignore:Passing more than 2 positional:DeprecationWarning")
def test_inference_agrees_with_skfuzzy_control(rules):
    inputs = random_inputs(rules, 60)
    system = simulation(inputs, rules)
    system.inputs({name: feature.values for name, feature in inputs.items()})
    system.compute()
    assert infer(inputs, rules, Progress())[0] == pytest.approx(
        system.output["importance"], abs=1e-3
    )


@RULE_BASES
def test_some_rule_always_fires_and_no_features_rise_lowers_the_score(rules):
    inputs = random_inputs(rules, 200)
    for name, feature in inputs.items():
        scores = [
            infer(inputs | {name: feature._replace(values=np.full(200, value))}, rules, Progress())[
                0
            ]
            for value in np.linspace(0, 1, 21)
        ]
        assert np.isfinite(scores).all()
        assert (np.maximum.accumulate(scores) - scores).max() < 0.01, name


def test_the_papers_rule_all_eight_above_081_is_important():
    inputs = random_inputs(SENTENCE_RULES, 1)
    high = {name: feature._replace(values=np.array([0.82])) for name, feature in inputs.items()}
    score = infer(high, SENTENCE_RULES, Progress())[0]
    assert score > 0.6


def test_the_score_is_the_inference_and_the_reasons_are_its_features_and_rules(analysis):
    ranking, inputs = ranked("fuzzy", analysis), features(analysis, Progress())
    texts.assert_ranked_by(ranking, infer(inputs, SENTENCE_RULES, Progress())[0])
    names = [feature.name for feature in inputs.values()] + [
        rule.wording for rule in SENTENCE_RULES
    ]
    assert [reason.name for reason in ranking.contributions] == names
