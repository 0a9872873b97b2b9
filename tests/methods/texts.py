"""Generated documents, and what the tests' literal versions of the methods read from them."""

import math
import random
from collections import Counter

import numpy as np
import pytest

from engine.analysis import analyse
from engine.document import Block, Document, Kind
from engine.methods import METHODS
from engine.progress import Progress
from engine.readers.plain import from_text
from engine.settings import Reading

CONTENT = (
    "harbour crane cargo ferry ferries board fare fares river bridge storm tide dock ship ships "
    "sailor rope anchor market grain timber wool copper salt lantern wall gate tower bell road "
    "cart horse mill wheel field barn winter summer rain wind fog island coast cliff sand net "
    "fish gull oar mast deck cabin chart compass voyage important significant perhaps example"
)
OTHER = ("the", "of", "and", "in", "the", "a", "12", "3.7%", "Halvik", "Quill", "in March 1998")
SEEDS = range(8)


def generated(seed, sentences=40):
    """Words as uneven as real ones, with phrases that come back, names, figures and dates."""
    chance, content = random.Random(seed), CONTENT.split()
    chance.shuffle(content)
    weights = [1 / (rank + 1) ** (0.5 + seed % 3 / 2) for rank in range(len(content))]
    said, blocks = [], [Block(" ".join(content[1:9:3]).title(), Kind.TITLE)] * (seed % 3 > 0)
    while len(said) < sentences:
        paragraph = []
        for _ in range(chance.randint(1, 7)):
            words = chance.choices(content, weights, k=chance.choice((1, 1, 3, 5, 8, 12)))
            for _ in range(chance.randint(0, 4)):
                words.insert(chance.randint(1, len(words)), chance.choice(OTHER))
            if said and chance.random() < 0.3:
                words += chance.choice(said)[: chance.randint(2, 12)]
            said.append(words)
            paragraph.append(" ".join([words[0].title(), *words[1:]]) + chance.choice("!?"))
        blocks.append(Block(" ".join(paragraph)))
        if chance.random() < 0.2:
            blocks.append(Block(chance.choice(content).title(), Kind.HEADING, 1))
    return Document(tuple(blocks))


def generated_analysis(seed, sentences=40):
    """Every fourth is of two documents."""
    documents = [generated(seed, sentences)] + [generated(seed + 100, 15)] * (seed % 4 == 3)
    return analyse(documents, Reading("en"), Progress())


def analysed(*texts, language="en"):
    documents = [from_text(text, Progress()) for text in texts]
    return analyse(documents, Reading(language), Progress())


def ranked(method, analysis):
    return METHODS[method].rank(analysis, Progress())


def terms_of(analysis):
    return [analysis.terms[row].tolist() for row in range(len(analysis))]


def words_of(analysis):
    """By row: each word as written, with its term or -1."""
    spellings, term_of = analysis.vocabulary.spellings, analysis.vocabulary.term_of
    rows = (analysis.words[row] for row in range(len(analysis)))
    return [[(spellings[form], int(term_of[form])) for form in row] for row in rows]


def terms_of_kinds(analysis, document, kinds):
    """The terms of one document's pieces of these kinds."""
    return {
        term
        for index, sentence in enumerate(analysis.sentences)
        if sentence.kind in kinds and analysis.document_of[index] == document
        for term in analysis.terms_of(analysis.text_of(index))
    }


def totals_of(sentences):
    return Counter(term for terms in sentences for term in terms)


def ngrams_of(terms):
    return [
        tuple(terms[i : i + n])
        for i in range(len(terms))
        for n in range(1, 6)
        if i + n <= len(terms)
    ]


def tf_idf_of(sentences):
    holders = totals_of(map(set, sentences))
    return [
        {term: terms.count(term) * math.log(len(sentences) / holders[term]) for term in terms}
        for terms in sentences
    ]


def cosine(a, b):
    norms = math.hypot(*a.values()) * math.hypot(*b.values())
    return sum(a[key] * b[key] for key in a.keys() & b.keys()) / norms if norms else 0


def concepts_of(analysis):
    """Σ, U and V from the whole SVD, cut and signed by the definition."""
    sentences = terms_of(analysis)
    counts = [[terms.count(term) for terms in sentences] for term in range(analysis.term_count)]
    u, sigma, vt = np.linalg.svd(counts, full_matrices=False)
    kept = min(max(sum(sigma >= sigma[0] / 2), 3), 50)
    signs = [np.sign(round(sum(concept), 6) or max(concept, key=abs)) for concept in vt[:kept]]
    return sigma[:kept], u[:, :kept] * signs, vt[:kept].T * signs


def scaled(values):
    low, high = min(values), max(values)
    return np.array([(value - low) / (high - low) if high > low else 0 for value in values])


def best_first(*keys):
    """Rows by the first key, then the next, then position."""
    return sorted(range(len(keys[0])), key=lambda row: [-round(key[row], 9) for key in keys])


def assert_ranked_by(ranking, scores, *then):
    assert ranking.scores == pytest.approx(scores, abs=1e-9)
    assert ranking.order.tolist() == best_first(scores, *then)
