"""WordNet 3.0, through the index that `scripts/build_wordnet.py` makes. Parts load on first use.

An *entry* is a lemma in one part of speech, and a *sense* is a synset, numbered from 0. The index
holds each definition's words and not its terms, so it is right under any stop list or stemmer, and
with synonyms on.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Ints
from engine.progress import Progress
from engine.resources import RESOURCES

INDEX = RESOURCES / "wordnet" / "index.npz"


class PartOfSpeech(NamedTuple):
    """`endings` gives, by a regular ending, what may stand in its place in the lemma."""

    entries: dict[str, int]
    irregular: dict[str, list[str]]
    endings: dict[str, list[str]]

    def entries_of(self, word: str) -> list[int]:
        """WordNet's Morphy: the word itself, then its irregular or else its regular lemmas."""
        lemmas = self.irregular.get(word) or [
            word.removesuffix(ending) + replacement
            for ending, replacements in self.endings.items()
            if word.endswith(ending)
            for replacement in replacements
        ]
        return [self.entries[lemma] for lemma in (word, *lemmas) if lemma in self.entries]


def is_word(word: str) -> bool:
    """Whether this is a form of a noun, verb, adjective or adverb. Function words are not."""
    return bool(_entries(word))


def commonest_sense(word: str) -> str | None:
    """The sense most often tagged for the word's lemmas, as an id that no word can equal."""
    entries = _entries(word)
    if not entries:
        return None
    entry = max(entries, key=_array("first_sense_counts").item)
    return f"#{_array('senses').item(_array('sense_bounds').item(entry))}"


def tag_counts(word: str) -> dict[str, int]:
    """By part of speech (n, v, a or r): how often the word's commonest sense in it was tagged."""
    parts = zip(_lines("parts"), _parts_of_speech(), strict=True)
    found = {name: part.entries_of(word) for name, part in parts}
    tags = _array("first_sense_counts").item
    return {name: max(map(tags, entries)) for name, entries in found.items() if entries}


def senses(word: str) -> list[int]:
    """The distinct senses of the word's lemmas, in every part of speech."""
    values, bounds = _array("senses"), _array("sense_bounds")
    runs = (values[bounds[entry] : bounds[entry + 1]].tolist() for entry in _entries(word))
    return list(dict.fromkeys(sense for run in runs for sense in run))


def definition_terms(
    wanted: Sequence[int] | Ints,
    term: Callable[[str], str | None],
    term_ids: Mapping[str, int],
    progress: Progress,
) -> csr_array:
    """The wanted senses by terms: 1 where the definition holds one of the terms in `term_ids`.

    `term` is the rule that made those terms. It runs once for each distinct word.
    """
    words, values = _lines("words"), _array("definitions")
    every = csr_array((np.ones(len(values), bool), values, _array("definition_bounds")))
    definitions = every[np.asarray(wanted, np.int64)].tocoo()
    used = np.flatnonzero(np.bincount(definitions.col)).tolist()
    ids = np.full(len(words), -1)
    ids[used] = [term_ids.get(term(words[word]) or "", -1) for word in progress.over(used)]
    terms = ids[definitions.col]
    known = terms >= 0
    shape = (len(wanted), max(term_ids.values(), default=-1) + 1)
    held = csr_array((definitions.data[known], (definitions.row[known], terms[known])), shape=shape)
    return held.astype(float)


def _entries(word: str) -> list[int]:
    word = word.lower()
    found = [entry for part in _parts_of_speech() for entry in part.entries_of(word)]
    if not found and word.endswith(("'s", "’s")):
        return [entry for part in _parts_of_speech() for entry in part.entries_of(word[:-2])]
    return found


@cache
def _parts_of_speech() -> tuple[PartOfSpeech, ...]:
    numbers = count()
    return tuple(
        PartOfSpeech(
            {lemma: next(numbers) for lemma in _lines(f"{part}_lemmas")},
            _table(f"{part}_irregular"),
            _table(f"{part}_endings"),
        )
        for part in _lines("parts")
    )


def _table(name: str) -> dict[str, list[str]]:
    return {key: values for key, *values in (line.split("\t") for line in _lines(name))}


@cache
def _lines(name: str) -> list[str]:
    return _array(name).tobytes().decode().splitlines()


@cache
def _array(name: str) -> Ints:
    with np.load(INDEX) as index:
        return index[name]
