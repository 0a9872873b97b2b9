"""SumBasic and KL-Sum against versions that work everything out afresh for each pick."""

import math
from collections import Counter
from decimal import MIN_EMIN, Decimal, localcontext
from statistics import mean

import pytest

from engine.methods import kl
from tests.methods.texts import analysed, assert_ranked_by, ranked, terms_of, totals_of

TEMPLATE = " ".join(
    f"The board paid crane {i % 5} and dock {i // 5 + 10} in full." for i in range(35)
)


def test_simple_sumbasic_is_the_mean_probability(analysis):
    sentences = terms_of(analysis)
    totals = totals_of(sentences)
    scores = [mean(totals[term] / totals.total() for term in terms) for terms in sentences]
    assert_ranked_by(ranked("sumbasic-simple", analysis), scores)


def literal_sumbasic(sentences):
    """Decimals hold probabilities far smaller than floats do; a weight is still a float."""
    totals = totals_of(sentences)
    p = {term: Decimal(count) / totals.total() for term, count in totals.items()}
    remaining, order = list(range(len(sentences))), []
    while remaining:
        held = sorted({term for row in remaining for term in sentences[row]})
        top = max(p[term] for term in held)
        likeliest = next(term for term in held if p[term] / top > 0.999999999)
        rows = [row for row in remaining if likeliest in sentences[row]]
        weights = [mean(float(p[term]) for term in sentences[row]) for row in rows]
        best = next(
            r for r, w in zip(rows, weights, strict=True) if w >= max(weights) * (1 - 1e-10)
        )
        p.update({term: p[term] ** 2 for term in sentences[best]})
        remaining.remove(best)
        order.append(best)
    return order


def assert_is_sumbasic(analysis):
    with localcontext(Emin=MIN_EMIN, prec=50):
        assert ranked("sumbasic", analysis).order.tolist() == literal_sumbasic(terms_of(analysis))


def test_sumbasic_follows_the_definition(analysis):
    assert_is_sumbasic(analysis)


def test_sumbasic_still_follows_it_when_the_weights_have_vanished():
    analysis = analysed(
        TEMPLATE + " " + " ".join(f"The board paid {'crane ' * i}late." for i in range(14))
    )
    assert_is_sumbasic(analysis)
    assert ranked("sumbasic", analysis).scores.min() == 0


def test_sumbasic_passes_over_a_heavier_sentence_that_lacks_the_likeliest_term():
    analysis = analysed("Rain. Rain fell. Owls hunt voles. Owls nest late. Owls fly low.")
    assert ranked("sumbasic-simple", analysis).order[0] == 0
    assert ranked("sumbasic", analysis).order[0] == 2


def divergence(document, summary):
    size, smoothed = document.total(), summary.total() + 0.01 * len(document)
    return sum(
        count / size * math.log(count / size / ((summary[term] + 0.01) / smoothed))
        for term, count in document.items()
    )


def assert_is_kl(analysis):
    sentences = terms_of(analysis)
    document, summary = totals_of(sentences), Counter()
    remaining, order = list(range(len(sentences))), []
    while remaining:
        left = [divergence(document, summary + Counter(sentences[row])) for row in remaining]
        order.append(remaining.pop(next(i for i, v in enumerate(left) if v < min(left) + 1e-13)))
        summary.update(sentences[order[-1]])
    assert ranked("kl", analysis).order.tolist() == order


@pytest.mark.parametrize("per_round", [7, 200])
def test_kl_adds_the_sentence_that_leaves_the_least_divergence(analysis, per_round, monkeypatch):
    monkeypatch.setattr(kl, "FEWEST_PER_ROUND", per_round)
    assert_is_kl(analysis)


def test_kl_breaks_ties_by_position():
    assert_is_kl(analysed(TEMPLATE))


@pytest.mark.parametrize("method", ["kl", "sumbasic"])
def test_sentences_without_terms_come_last(method):
    analysis = analysed("And so it was. Owls hunt voles. It is. Owls sleep by day.")
    assert ranked(method, analysis).order[2:].tolist() == [0, 2]
