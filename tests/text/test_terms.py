import re
import subprocess
import sys

import pytest

from engine.resources import RESOURCES
from engine.text.languages import language_of
from engine.text.stems import NLTK
from tests.text.reading import CASES, terms_of, words_of


def test_numbers_stay_whole_and_ideographs_come_in_pairs():
    assert words_of("At 16:28, 3.7% of Anna's well-kept 14,5 m.") == (
        ["At", "16:28", "3.7%", "of", "Anna's", "well", "kept", "14,5", "m"]
    )
    assert words_of("新的B线地铁 🏆 水") == ["新的", "B", "线地", "地铁", "水"]


@pytest.mark.parametrize(
    ("code", "text", "count"),
    [
        ("en", "Farm, farms, the farm’s farming", 4),
        ("en", "ﬂoodwater Flood\u00adwater floodwater", 3),
        ("ru", "ёлка, ёлки и елками, Е\u0308лку, елка\u0301ми", 5),
        ("ru", "следующий, следующая, следующего", 3),
        ("de", "das Haus, die Häuser, des Hauses", 3),
        ("fr", "l'eau, d’eau et l'Eau", 3),
        ("es", "el libro y los libros", 2),
        ("pt", "o livro e os livros", 2),
        ("it", "dell'isola e le isole", 2),
        ("nl", "het boek en de boeken", 2),
        ("kk", "мектеп, мектептің, мектепке, мектептер, мектебі, мектептеріміздегі", 6),
        ("kk", "қала, қалада, қаланың, қаласы, қалаларда, қаласында, қаладан, қаламен", 8),
        ("kk", "кітап, кітабы, кітаптар, кітапты, кітабын, кітаппен", 6),
        ("kk", "ел, елдің, елге, елдер, еліміз, елімізде", 6),
        ("kk", "оқушы, оқушылар, оқушыға, оқушының, оқушысы", 5),
        ("kk", "Қазақстан, Қазақстанның, Қазақстанда, Қазақстанға, Қазақстаннан", 5),
        ("kk", "жұмыс, жұмысы, жұмыстар, жұмысын, жұмысқа", 5),
        ("kk", "адам, адамдар, адамның, адамға, адамды", 5),
        ("kk", "халық, халқы, халықтың, халқының", 4),
        ("kk", "ашылды, ашылған, ашылады, ашылып", 4),
        ("uk", "бібліотека і бібліотеки у бібліотеці", 3),
    ],
)
def test_forms_of_a_word_are_one_term_and_function_words_are_none(code, text, count):
    terms = terms_of(text, code)
    assert terms == terms[:1] * count


def test_different_kazakh_words_stay_different():
    words = "балық бал бала мектеп мекен қала қалам әлем әлеумет тау тауар жаңа жаңбыр"
    assert len(set(terms_of(words, "kk"))) == len(words.split())


def test_stop_lists_hold_function_words_only():
    assert terms_of(CASES["stop_words_only"]["text"] + " We didn't, and can’t.", "en") == []
    assert len(terms_of("time year people work", "en")) == 4
    assert len(terms_of("в по год времени", "ru")) == 2


def test_particles_are_not_terms_in_chinese_and_japanese():
    assert terms_of("新的地铁", "zh") == ["地铁"]
    assert terms_of("電車は遅れます", "ja")[0] == "電車"


def test_synonyms_are_one_term_only_when_asked_for():
    assert len(set(terms_of("car automobiles", "en"))) == 2
    assert len(set(terms_of("car automobiles", "en", synonyms=True))) == 1
    assert len(set(terms_of("Halvik Halvik's river", "en", synonyms=True))) == 2


@pytest.mark.parametrize(
    ("code", "name"), [("en", "english"), ("ru", "russian"), ("es", "spanish"), *NLTK.items()]
)
def test_stems_are_those_of_nltk_imported_in_full(code, name):
    from nltk.stem import SnowballStemmer

    sample = RESOURCES / "samples" / ("ru.txt" if code == "ru" else "en.txt")
    words = set(re.findall(r"[^\W\d]+", sample.read_text(encoding="utf-8").lower()))
    words = {word.replace("ё", "е") for word in words | language_of(code).stop_words}
    theirs, ours = SnowballStemmer(name).stem, language_of(code).stem
    assert (
        sum(ours(word) != theirs(word) for word in words) <= (code not in NLTK) * len(words) / 100
    )


def test_stemming_does_not_import_nltk_or_scipy():
    program = (
        "import sys; from engine.text.languages import language_of;"
        "print(language_of('de').stem('häuser'), {'nltk', 'scipy'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=RESOURCES.parent)
    assert printed.split() == [b"haus", b"set()"]
