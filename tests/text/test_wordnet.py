import random
import re

import pytest

from engine.progress import Progress
from engine.text import wordnet
from engine.text.languages import LANGUAGES
from engine.text.terms import term_rule
from scripts.build_wordnet import DEBIAN, Reader

FORMS = ["bank", "geese", "ran", "better", "axes", "women", "boxes", "flies", "hoping", "largest"]


@pytest.fixture(scope="module")
def reader():
    if not (DEBIAN / "data.noun").exists():
        pytest.skip("WordNet is not installed")
    reader = Reader(DEBIAN)
    yield reader
    for file in [*reader._data_file_map.values(), reader._key_count_file]:
        if file:
            file.close()


@pytest.fixture(scope="module")
def words(reader):
    lemmas = sorted(name for name in reader.all_lemma_names() if name.isalpha())
    drawn = random.Random(1).sample(lemmas, 150)
    return FORMS + [lemma + ending for lemma in drawn for ending in ("", "s", "ed", "ing", "er")]


def test_words_and_senses_are_those_of_nltk(reader, words):
    for word in words:
        assert wordnet.is_word(word) == bool(reader.synsets(word)), word
        assert len(wordnet.senses(word)) == len(set(reader.synsets(word))), word


def test_the_commonest_sense_is_the_one_most_often_tagged(reader, words):
    for word in filter(wordnet.is_word, words):
        firsts = [
            reader.lemmas(lemma, part)[0] for part in "nvar" for lemma in reader._morphy(word, part)
        ]
        numbers = dict(zip(dict.fromkeys(reader.synsets(word)), wordnet.senses(word), strict=True))
        commonest = max(firsts, key=lambda lemma: lemma.count()).synset()
        assert wordnet.commonest_sense(word) == f"#{numbers[commonest]}", word


@pytest.mark.parametrize("synonyms", [False, True])
def test_definitions_hold_the_terms_of_those_in_nltk(reader, words, synonyms):
    term = term_rule(LANGUAGES["en"], synonyms)
    synsets = [synset for word in words for synset in dict.fromkeys(reader.synsets(word))]
    expected = [
        {term(word) for word in re.findall(r"\d+(?:[.,:]\d+)+|\w+(?:'[a-z]+|%)?", text.lower())}
        for text in (synset.definition() for synset in synsets)
    ]
    terms = sorted(set().union(*expected) - {None})[::2]
    ids = {name: index for index, name in enumerate(terms)}
    senses = [sense for word in words for sense in wordnet.senses(word)]
    held = wordnet.definition_terms(senses, term, ids, Progress()).toarray()
    assert held.max() == 1
    assert [{terms[at] for at in row.nonzero()[0]} for row in held] == [
        names & ids.keys() for names in expected
    ]


def test_no_senses_and_no_terms_give_an_empty_matrix():
    assert wordnet.definition_terms([], str, {}, Progress()).shape == (0, 0)


def test_synonyms_share_a_sense_in_any_form():
    assert wordnet.commonest_sense("Cars") == wordnet.commonest_sense("automobile's")
    assert wordnet.commonest_sense("bought") == wordnet.commonest_sense("purchased")
    assert wordnet.commonest_sense("car") != wordnet.commonest_sense("bicycle")


@pytest.mark.parametrize("word", ["", "wellknown", "толчки", "'s"])
def test_what_is_not_an_english_word_has_no_sense(word):
    assert not wordnet.is_word(word)
    assert wordnet.commonest_sense(word) is None
    assert wordnet.senses(word) == []
