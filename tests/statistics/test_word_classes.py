from engine.progress import Progress
from engine.statistics.word_classes import proper_nouns
from tests.methods.texts import analysed


def names_in(*texts, language="en"):
    analysis = analysed(*texts, language=language)
    forms = analysis.words.values[proper_nouns(analysis, Progress())]
    return [analysis.vocabulary.spellings[form] for form in forms]


def test_a_proper_noun_is_capitalised_inside_a_sentence_and_never_in_lower_case():
    text = "Halvik met the Board. Then I saw Halvik on a board. Rain fell."
    assert names_in(text) == ["Halvik", "Halvik"]


def test_each_document_decides_for_itself():
    assert names_in("We met Rose today.", "The rose is red.") == ["Rose"]


def test_german_has_none():
    assert names_in("Der Fahrer fragte Anna nach dem Weg.", language="de") == []
