"""The lists of cue words in resources/auto/cues, and where an analysis holds them."""

import tomllib
from collections import defaultdict
from functools import cache

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Floats
from engine.methods.auto.units import Words
from engine.resources import RESOURCES
from engine.text.languages import Language
from engine.text.terms import normal_form, term_rule


@cache
def word_lists(code: str, group: str) -> dict[str, list[str]]:
    """The normal forms in each list of a language's `leaning` or `cues`."""
    path = RESOURCES / "auto" / "cues" / f"{code}.toml"
    lists = tomllib.loads(path.read_text(encoding="utf-8")).get(group, {}) if path.exists() else {}
    return {name: [normal_form(word) for word in words.split()] for name, words in lists.items()}


def cue_words(analysis: Analysis, words: Words) -> dict[str, Floats]:
    """For each kind of cue, by word: 1 if it is one."""
    kinds = word_lists("en", "cues")
    found: dict[str, Floats] = {kind: np.zeros(words.size, np.float32) for kind in kinds}
    for language in dict.fromkeys(analysis.languages):
        kinds_of = _kinds_by_name(language)
        for word in np.flatnonzero(list(map(kinds_of.__contains__, words.names))).tolist():
            for kind in kinds_of[words.names[word]]:
                found[kind][word] = 1
    return found


@cache
def _kinds_by_name(language: Language) -> dict[str, list[str]]:
    term = term_rule(language, False)
    kinds = defaultdict(list)
    for kind, words in word_lists(language.code, "cues").items():
        for word in words:
            kinds[term(word) or word].append(kind)
    return dict(kinds)
