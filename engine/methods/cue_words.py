"""Edmundson's cue words, from `resources/cue-words.toml`: bonus ones less stigma ones."""

import tomllib
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Floats
from engine.progress import Progress
from engine.resources import RESOURCES
from engine.text.terms import normal_form


class Cues(NamedTuple):
    words: frozenset[str]
    beginnings: tuple[str, ...]

    def holds(self, word: str) -> bool:
        return word in self.words or word.startswith(self.beginnings)


def cue_balance(analysis: Analysis, progress: Progress) -> Floats:
    """By row: its bonus words less its stigma words, by the lists of its own language."""
    words, balance = analysis.words, np.zeros(len(analysis))
    codes = np.array([language.code for language in analysis.languages])
    for code in np.unique(codes).tolist():
        bonus, stigma = _cues(code)
        forms = progress.over(analysis.vocabulary.normal_forms)
        worth = np.array([-1 if stigma.holds(form) else bonus.holds(form) for form in forms], float)
        spoken = (codes == code)[analysis.row_documents]
        balance += np.bincount(words.rows, worth[words.values], len(analysis)) * spoken
    return balance


@cache
def _cues(code: str) -> tuple[Cues, Cues]:
    lists = tomllib.loads((RESOURCES / "cue-words.toml").read_text(encoding="utf-8")).get(code, {})
    bonus, stigma = (normal_form(lists.get(kind, "")).split() for kind in ("bonus", "stigma"))
    return _parsed(bonus), _parsed(stigma)


def _parsed(entries: list[str]) -> Cues:
    return Cues(frozenset(entries), tuple(entry[:-1] for entry in entries if entry.endswith("*")))
