"""Seeded random documents, made of the pieces that the rules look for."""

import random

import pytest

from engine.document import Block, Document, Kind, Origin
from engine.progress import Progress
from engine.readers.plain import from_text
from engine.text.characters import FORBIDDEN
from engine.text.languages import detect, language_of
from engine.text.sentences import reading_form, split
from engine.text.structure import classify
from engine.text.tokens import tokenise
from tests.text.reading import letters

LINES = (
    *("Contents", "References", "Notes", "Index", "CHAPTER 1", "Chapter 2. The Mill", "Appendix A"),
    *("1. Scope", "2. Fees", "2.1 Late fees", "Water Supply", "By Ana Quill", "Scope ..... 4", "7"),
    *("- 8 -", "Page 3 of 9", "ANNA: Hello.", "Tom: Hi", "Tom:", "HAMLET. Who?", "Anna Voss 0:12"),
    *("Figure 1. A map", "a | b | c", "• a torch", "=====", "# Title", "Bring these:", "© 2020"),
    *("[1] Orlin, P. (2011). Bees.", "The wells ran low in July, and the town had to buy water."),
    *("the new irri-", "gation canal is long enough to reach all of the", "farms.", "", ""),
)
SCRAPS = (
    *".?!…。,;:()[]\"'“”«»-—*_|#§²\t\n\r\f\v\x00\x85\u2028\u2029\ufdd0\ufeff\u00ad\u00a0\u0301\ud800",
    *("Mr", "e.g", "etc", "No", "I", "A", "1", "2.5", "г", "т. д", "The", "said", "word", "ﬁ", "ß"),
    *("İ", "桥", "と", "🏆", "שלום", "पुल।", "l'", "n't", *" " * 12, *[". "] * 8, "\n\n"),
)
SEEDS = range(3)
ROUNDS = 150


def scraps(chance):
    return "".join(chance.choices(SCRAPS, k=chance.choice((1, 3, 10, 40, 300))))


def lines(chance):
    count = chance.choice((1, 2, 5, 30))
    return [chance.choice(LINES) if chance.random() < 0.8 else scraps(chance) for _ in range(count)]


def blocks(chance):
    """As a reader or an edit may leave them: empty, untrimmed, of any kind."""
    return [
        Block(
            text := FORBIDDEN.sub(" ", line),
            chance.choice(list(Kind)) if chance.random() < 0.2 else Kind.BODY,
            continues=chance.random() < 0.15,
            origins=(Origin(0, len(text), part, 0),),
        )
        for part, line in enumerate(lines(chance))
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_reading_keeps_every_letter_and_leaves_clean_lines(seed):
    chance = random.Random(seed)
    for _ in range(ROUNDS):
        text = chance.choice(("\n", "\n\n", "\r\n")).join(lines(chance))
        document = from_text(text, Progress())
        assert letters(document.text) == letters(text)
        assert not any(FORBIDDEN.search(block.text) for block in document.blocks)
        assert classify(document.blocks, Progress()) == document.blocks, text


@pytest.mark.parametrize("seed", SEEDS)
def test_classifying_keeps_each_character_tied_to_its_source(seed):
    chance = random.Random(seed)
    for _ in range(ROUNDS):
        given = blocks(chance)
        found = classify(given, Progress())
        assert letters("".join(b.text for b in found)) == letters("".join(b.text for b in given))
        for block in filter(lambda block: block.text, found):
            ((start, end, part, offset, _),) = block.origins
            assert (start, end) == (0, len(block.text))
            assert letters(given[part].text[offset : offset + end]) == letters(block.text)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_character_but_space_is_in_exactly_one_sentence(seed):
    chance = random.Random(seed)
    for _ in range(ROUNDS):
        document = Document(tuple(blocks(chance)))
        text = document.text
        language = chance.choice((detect(text), *map(language_of, ("en", "ru", "de", "ja", "hi"))))
        sentences, _ = split(document, language, Progress())
        parts = [text[a:b] for a, b in sorted(s for one in sentences for s in one.spans)]
        assert "".join("".join(parts).split()) == "".join(text.split())
        assert all(part and part == part.strip() and "\n" not in part for part in parts)
        assert [one.spans for one in sentences] == sorted(one.spans for one in sentences)
        assert all("\n" not in reading_form(text, one.spans) for one in sentences)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_word_stands_where_its_offset_says(seed):
    chance = random.Random(seed)
    for _ in range(ROUNDS):
        text = scraps(chance)
        tokens = tokenise(text, Progress())
        for start, form in zip(tokens.starts, tokens.forms, strict=True):
            assert text.startswith(tokens.spellings[form], start)
