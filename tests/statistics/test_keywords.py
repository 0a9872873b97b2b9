from collections import Counter

import pytest

from engine.progress import Progress
from engine.statistics.keywords import keywords, phrase_counts
from engine.statistics.ngrams import ngram_totals, ngrams
from tests.methods.texts import SEEDS, analysed, generated_analysis, ngrams_of, terms_of


@pytest.mark.parametrize("seed", SEEDS)
def test_keywords_are_the_shared_ngrams_by_count_times_length(seed):
    analysis = generated_analysis(seed)
    sentences = [ngrams_of(terms) for terms in terms_of(analysis)]
    counts = Counter(gram for grams in sentences for gram in grams)
    shared = [gram for gram in counts if sum(gram in grams for grams in sentences) > 1]
    whole = [
        gram
        for gram in shared
        if not any(
            one != gram and counts[one] == counts[gram] and gram in ngrams_of(one) for one in shared
        )
    ]
    expected = sorted(whole, key=lambda gram: -counts[gram] * len(gram))[:10]
    assert [one.terms for one in keywords(analysis, Progress())] == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_ngrams_and_phrases_are_counted_within_sentences(seed):
    analysis = generated_analysis(seed)
    sentences = [ngrams_of(terms) for terms in terms_of(analysis)]
    phrases = [(), (0, 1, 2, 3, 4, 5), (10**6,), *(grams[len(grams) // 2] for grams in sentences)]
    assert ngram_totals(analysis.terms).tolist() == list(map(len, sentences))
    assert ngrams(analysis, Progress()).sizes.tolist() == [len(set(one)) for one in sentences]
    expected = [sum(gram in phrases for gram in grams) for grams in sentences]
    assert phrase_counts(analysis.terms, phrases).tolist() == expected


@pytest.mark.parametrize(("terms", "wanted"), [(100, 10), (600, 30), (3000, 100)])
def test_there_is_one_for_twenty_terms_within_limits(terms, wanted):
    text = " ".join(f"The w{i}x! A w{i}x!" for i in range(terms))
    assert len(keywords(analysed(text), Progress())) == wanted
