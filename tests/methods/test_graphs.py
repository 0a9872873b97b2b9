"""The graph methods against their definitions, pair by pair."""

import math
from collections import Counter
from itertools import combinations, zip_longest
from statistics import mean

import networkx
import pytest

from engine.progress import Progress
from engine.statistics.keywords import keywords
from tests.methods import texts
from tests.methods.texts import analysed, assert_ranked_by, ranked, terms_of, words_of

pytestmark = pytest.mark.usefixtures("small_tiles")


def edges_by(weigh, items):
    weights = {(i, j): weigh(items[i], items[j]) for i, j in combinations(range(len(items)), 2)}
    return {pair: weight for pair, weight in weights.items() if weight > 1e-12}


def ngram_sets(analysis):
    return [set(texts.ngrams_of(terms)) for terms in terms_of(analysis)]


def textrank_edges(analysis):
    def weigh(a, b):
        return len(a & b) and len(a & b) / (math.log10(len(a)) + math.log10(len(b)) or 1)

    return edges_by(weigh, ngram_sets(analysis))


def bm25_edges(analysis):
    sets = ngram_sets(analysis)
    holders, size, usual = texts.totals_of(sets), len(sets), mean(map(len, sets))
    idf = {gram: math.log(size - n + 0.5) - math.log(n + 0.5) for gram, n in holders.items()}
    floor = 0.5 * mean(idf.values())
    idf = {gram: floor if holders[gram] > size / 2 else value for gram, value in idf.items()}

    def okapi(query, held):
        return sum(
            idf[g] * 2.2 / (1 + 1.2 * (0.25 + 0.75 * len(held) / usual)) for g in query & held
        )

    return edges_by(lambda a, b: (okapi(a, b) + okapi(b, a)) / 2, sets)


def lcs_edges(analysis):
    uses = Counter((word.lower(), term) for row in words_of(analysis) for word, term in row)
    spelling = {}
    for (word, term), _ in uses.most_common():
        spelling.setdefault(term, word)

    def weigh(a, b):
        return max((len(" ".join(spelling[term] for term in gram)) for gram in a & b), default=0)

    return edges_by(weigh, ngram_sets(analysis))


EDGES = {"textrank": textrank_edges, "bm25": bm25_edges, "lcs": lcs_edges}


def assert_sums_strong_edges(method, analysis):
    edges = EDGES[method](analysis)
    threshold = mean(edges.values() or [0]) + 1e-9
    own = [[w for pair, w in edges.items() if row in pair] for row in range(len(analysis))]
    strong = [sum(weight for weight in weights if weight > threshold) for weights in own]
    assert_ranked_by(ranked(method, analysis), strong, list(map(sum, own)))


@pytest.mark.parametrize("method", EDGES)
def test_a_score_is_the_sum_of_the_edges_above_the_mean(method, analysis):
    assert_sums_strong_edges(method, analysis)


@pytest.mark.parametrize("method", EDGES)
@pytest.mark.parametrize(
    "text",
    [
        "The owl. An owl. Mice run.",
        "Owls hunt. Owls sleep. Owls fly. Owls hoot.",
        "Old owls hunt mice. The old owls hunt mice. Old owls hunt the mice. Owls hunt bats. Bats.",
    ],
    ids=["one term each", "equal edges", "negative mean idf"],
)
def test_corner_cases_follow_the_definition(method, text):
    assert_sums_strong_edges(method, analysed(text))


def test_lcs_is_exact_over_several_sets_of_bits():
    assert_sums_strong_edges("lcs", texts.generated_analysis(1, sentences=150))


def test_groups_give_their_best_sentences_in_turn(analysis):
    edges, rows = textrank_edges(analysis), range(len(analysis))
    graph, threshold = networkx.empty_graph(rows), mean(edges.values())
    for row in rows:
        weights = [edges.get((min(row, other), max(row, other)), 0) for other in rows]
        if max(weights) > threshold:
            graph.add_edge(row, texts.best_first(weights)[0])
    wanted = {keyword.terms for keyword in keywords(analysis, Progress())}
    held = [len(grams & wanted) for grams in ngram_sets(analysis)]
    figures = [any(word[0].isdigit() for word, _ in words) for words in words_of(analysis)]
    groups = sorted(networkx.connected_components(graph), key=lambda one: (-len(one), min(one)))
    queues = [[row for row in texts.best_first(held, figures) if row in one] for one in groups]
    expected = [row for turn in zip_longest(*queues) for row in turn if row is not None]
    assert ranked("groups", analysis).order.tolist() == expected


def pagerank_edges(analysis):
    def weigh(a, b):
        return len({*a} & {*b}) / (math.log(len(a)) + math.log(len(b)) or 1)

    return edges_by(weigh, terms_of(analysis))


def lexrank_edges(analysis):
    return edges_by(lambda a, b: int(texts.cosine(a, b) > 0.1), texts.tf_idf_of(terms_of(analysis)))


@pytest.mark.parametrize(
    ("method", "edges"), [("pagerank", pagerank_edges), ("lexrank", lexrank_edges)]
)
def test_random_walks_agree_with_networkx(method, edges, analysis):
    graph = networkx.empty_graph(len(analysis))
    graph.add_weighted_edges_from((*pair, weight) for pair, weight in edges(analysis).items())
    expected = networkx.pagerank(graph, alpha=0.85, tol=1e-14, max_iter=1000)
    assert_ranked_by(ranked(method, analysis), list(expected.values()))
