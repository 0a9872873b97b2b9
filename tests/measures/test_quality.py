import math
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from scipy.spatial.distance import cosine, jensenshannon
from scipy.stats import entropy
from sklearn.decomposition import LatentDirichletAllocation

from engine.document import Block, Kind
from engine.evaluation import evaluate
from engine.measures import MEASURES, Needs
from engine.measures.agreement import agreement
from engine.measures.coverage import coverage_curve, term_coverage
from engine.measures.keyword_list import parse_keywords
from engine.measures.quality import measure_in_groups
from engine.measures.retention import likeliest_topics
from engine.measures.rouge import rouge
from engine.measures.topic_model import ROUNDS, STEPS_PER_PASSAGE, fit_topics
from engine.progress import CancelledError, Progress
from engine.resources import RESOURCES
from engine.selection import Marks, select
from engine.settings import Length, Scope, Standards, Unit
from engine.statistics.keywords import keywords
from tests.measures.summaries import generated, summary_of, written

HARBOUR = [
    "The crane lifted 40 tonnes in March.",
    "The harbour crane cost $2 million.",
    "Ferry fares froze in March.",
    "Ferry fares rose 5% in 2021.",
]


def measure(summary, keywords=()):
    return evaluate(summary, Standards(keywords=tuple(keywords)), Progress())


def matrix(sentences, terms):
    return np.array([[words.count(term) for words in sentences] for term in terms], float)


def ngrams(sentences):
    return [s[at : at + n] for s in sentences for n in range(1, 6) for at in range(len(s) - n + 1)]


def profile(counts):
    left, strengths, _ = np.linalg.svd(counts, full_matrices=False)
    kept = min(max((strengths >= strengths[0] / 2).sum(), 3), 50)
    return np.abs(left[:, 0]), np.linalg.norm((left * strengths)[:, :kept], axis=1)


def literal(text, picked, phrases):
    terms = sorted({word for words in text for word in words})
    whole, part = matrix(text, terms), matrix(picked, terms)
    p, q = whole.sum(axis=1), part.sum(axis=1) + 0.01
    nearest = [
        max(1 - cosine(one, other) for j, other in enumerate(part.T) if i != j)
        for i, one in enumerate(part.T)
    ]
    return {
        "compression": part.sum() / whole.sum(),
        "term_coverage": part.any(axis=1).mean(),
        "keyword_density": np.mean([gram in phrases for gram in ngrams(picked)]),
        "document_keyword_density": np.mean([gram in phrases for gram in ngrams(text)]),
        "kl_divergence": entropy(p, q),
        "js_divergence": jensenshannon(p, q) ** 2,
        "main_topic": 1 - cosine(profile(whole)[0], profile(part)[0]),
        "term_significance": 1 - cosine(profile(whole)[1], profile(part)[1]),
        "repetition": np.mean(nearest),
    }


@pytest.mark.parametrize(("seed", "in_scope"), [(1, None), (2, None), (3, 20)])
def test_the_measures_agree_with_their_literal_definitions(seed, in_scope):
    sentences, picks = generated(seed), [0, 3, 4, 9, 15, 18]
    blocks = written(sentences)
    scope = in_scope and Scope(0, 0, len("\n".join(blocks[:in_scope])))
    summary = summary_of(blocks, picks, scope=scope)
    terms = summary.analysis.vocabulary.terms
    found = keywords(summary.analysis, Progress())
    phrases = {tuple(terms[term] for term in keyword.terms) for keyword in found}
    expected = literal(sentences[:in_scope], [sentences[pick] for pick in picks], phrases)
    values = measure(summary)
    assert {id: values[id] for id in expected} == pytest.approx(expected)


def test_retention_counts_the_topics_of_scikit_learns_own_fit():
    summary = summary_of(written(generated(4, 36)), [0, 1, 2])
    counts = summary.analysis.term_counts
    model = LatentDirichletAllocation(
        6, max_iter=ROUNDS, max_doc_update_iter=STEPS_PER_PASSAGE, random_state=0
    )
    weights = model.fit(counts).components_
    weights /= weights.sum(axis=1)[:, None]
    assert fit_topics(counts, 6, Progress()) == pytest.approx(weights, abs=1e-5)
    topics = (counts @ np.log(weights).T).argmax(axis=1)
    assert measure(summary)["retention"] == len(set(topics[:3])) / len(set(topics))


def test_a_long_text_on_two_subjects_has_no_topic_that_spans_both():
    first = generated(5, 300)
    second = [tuple(f"{word}p" for word in words) for words in generated(6, 300)]
    topics = likeliest_topics(summary_of(written(first + second)).analysis, Progress())
    assert not set(topics[: len(first)]) & set(topics[len(first) :])


def test_a_date_that_is_said_twice_counts_once():
    # March, 2021, 40 tonnes, $2 million and 5%
    assert measure(summary_of(HARBOUR, [0]))["dates_and_figures"] == 2 / 5


def test_the_readers_keywords_replace_the_texts_own():
    summary = summary_of(HARBOUR, [2])
    values = measure(summary, ["ferry fare", "Ferries", "submarine", "the"])
    assert values["keyword_density"] == 2 / 10  # four terms make 4 + 3 + 2 + 1 n-grams
    assert measure(summary, ["submarine"])["keyword_density"] == 0


def test_a_keyword_list_is_read_however_it_is_separated():
    text = '\ufeffcrane, ferry fares;"cargo"\r\n\r\n• класс 14,5\tcrane,\n'
    assert parse_keywords(text) == ("crane", "ferry fares", "cargo", "класс 14,5")


def test_a_keyword_lists_numbers_and_bullets_are_no_part_of_its_keywords():
    text = "1. crane\n  2) ferry fares\n– порт\n2.5 million\ncargo | quay"
    assert parse_keywords(text) == ("crane", "ferry fares", "порт", "2.5 million", "cargo", "quay")


def test_the_whole_text_is_a_perfect_summary_of_itself():
    blocks = (RESOURCES / "samples" / "kk.txt").read_text(encoding="utf-8").split("\n")
    values = measure(summary_of(blocks, language="kk", length=Length(100)))
    for id in ("compression", "term_coverage", "retention", "dates_and_figures", "main_topic"):
        assert values[id] == pytest.approx(1)
    assert values["keyword_density"] == values["document_keyword_density"]
    assert values["kl_divergence"] == pytest.approx(0, abs=1e-4)


def test_repeats_that_show_at_full_length_count_toward_no_length():
    assert measure(summary_of(HARBOUR * 2, length=Length(100)))["compression"] == 1


def test_a_kept_repeat_is_pure_repetition_and_a_kept_caption_covers_nothing():
    blocks = [*HARBOUR, HARBOUR[0], Block("Gulls circled 9 masts.", Kind.CAPTION)]
    assert measure(summary_of(blocks, [0, 4]))["repetition"] == pytest.approx(1)
    values = measure(summary_of(blocks, [5]))
    assert values["term_coverage"] == values["dates_and_figures"] == values["main_topic"] == 0


def test_an_empty_summary_measures_zero():
    values = measure(summary_of(HARBOUR, []))
    assert values.pop("document_keyword_density") > 0
    assert set(values.values()) == {0}


@pytest.mark.parametrize("blocks", [["It is."], ["Crane"], ["It is.", "Crane."], ["7"], ["你好。"]])
def test_tiny_texts_give_plain_numbers(blocks):
    summary = summary_of(blocks)
    values = measure(summary)
    assert all(type(value) is float and math.isfinite(value) for value in values.values())
    assert np.isfinite(coverage_curve(summary, Progress())).all()


def test_the_table_lists_exactly_what_is_computed():
    summary = summary_of(HARBOUR)
    computed = {
        Needs.NOTHING: measure(summary),
        Needs.REFERENCE: rouge(summary, ""),
        Needs.PICKS: agreement(summary, set()).values,
    }
    for needs, values in computed.items():
        assert list(values) == [one.id for one in MEASURES.values() if one.needs is needs]


def test_the_table_imports_without_numpy():
    code = "import sys, engine.measures.keyword_list; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=RESOURCES.parent).returncode == 0


@pytest.mark.parametrize("done", [1, 3])
def test_cancelling_stops_the_next_group_and_spoils_nothing(done):
    summary, progress = summary_of(HARBOUR), Progress()
    groups = measure_in_groups(summary, progress)
    for _ in range(done):
        next(groups)
    progress.cancel()
    with pytest.raises(CancelledError):
        next(groups)
    assert measure(summary) == measure(summary_of(HARBOUR))


def test_the_curve_passes_through_every_place_of_the_slider():
    steered = summary_of(written(generated(7))).steered
    marks = Marks(kept=frozenset({20}), dropped=frozenset({1}))
    curve = coverage_curve(select(steered, Length(), marks), Progress())
    assert (curve.words[0], curve.coverage[0]) == (0, 0)
    for count in range(1, len(steered.order)):
        summary = select(steered, Length(count, Unit.SENTENCES), marks)
        assert curve.words[count] == summary.words / summary.total_words
        assert curve.coverage[count] == term_coverage(summary, Progress())


def test_a_long_texts_curve_is_thinned_and_keeps_its_ends():
    words, coverage = coverage_curve(summary_of(written(generated(8, 900))), Progress())
    assert 150 < len(words) <= 201
    assert (words[0], coverage[0], words[-1], coverage[-1]) == (0, 0, 1, 1)


@pytest.mark.parametrize(("correct", "errors", "score"), [(16, 2, 0.8889), (36, 5, 0.8780)])
def test_agreement_matches_pals_values(correct, errors, score):
    summary = summary_of(written(generated(9, 60)), range(correct + errors))
    found = agreement(summary, set(range(errors, correct + 2 * errors)))
    assert Counter(round(value, 4) for value in found.values.values()) == {score: 3}


def test_agreement_tells_wrong_from_missed():
    found = agreement(summary_of(HARBOUR, [0, 1]), {1, 2, 3})
    assert found == ({1}, {0}, {2, 3})
    assert found.values == {"picks_precision": 1 / 2, "picks_recall": 1 / 3, "picks_f": 2 / 5}
