"""A text's way to blocks, sentences and terms, for tests."""

import json
from pathlib import Path

from engine.progress import Progress
from engine.readers.plain import from_text
from engine.text.languages import detect, language_of
from engine.text.sentences import reading_form, split
from engine.text.terms import normal_form, term_rule
from engine.text.tokens import tokenise

FOLDER = Path(__file__).parent
CASES = {
    case["name"]: case
    for case in map(json.loads, (FOLDER / "cases.jsonl").read_bytes().splitlines())
}


def blocks_of(text):
    return [(block.kind.value, block.text) for block in from_text(text, Progress()).blocks]


def texts_of(text, kind="body"):
    return [block for found, block in blocks_of(text) if found == kind]


def sentences_of(text):
    document = from_text(text, Progress())
    sentences, _ = split(document, detect(document.text), Progress())
    return [reading_form(document.text, sentence.spans) for sentence in sentences]


def words_of(text):
    tokens = tokenise(text, Progress())
    return [tokens.spellings[form] for form in tokens.forms]


def terms_of(text, code, synonyms=False):
    rule = term_rule(language_of(code), synonyms)
    return [term for word in words_of(text) if (term := rule(normal_form(word)))]


def letters(text):
    """Only where the cuts fall counts, not spacing, bullets or line-end hyphens."""
    return "".join(filter(str.isalnum, text))
