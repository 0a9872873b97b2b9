"""The learned part: three small networks and a table of words, stored as plain arrays."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.methods.auto.evidence import Evidence
from engine.methods.auto.knowledge import Knowledge
from engine.methods.auto.network import Features, Network, sigmoid
from engine.methods.auto.sentence_features import sentence_features
from engine.methods.auto.unit_features import pair_features, word_features
from engine.methods.auto.units import Units
from engine.progress import Progress
from engine.resources import RESOURCES

PATH = RESOURCES / "auto" / "model.npz"
NETWORKS = ("sentences", "words", "pairs")
DEPTH = 3
AGREEMENT = 0.5  # for being in several documents; not fitted, as every training text is single
SUMMARY_LENGTH = 3.5  # times the square root of a text's, as people's summaries roughly are


class Forecast(NamedTuple):
    """What a person's summary of the text is likely to hold.

    `salience` goes by row, and `parts` splits it among the `features`. `words` and `pairs` have
    two rows: the chance that a summary holds the unit, and that it then holds it once more.
    """

    salience: Floats
    features: Features
    parts: dict[str, Floats]
    words: Floats
    pairs: Floats


@dataclass(frozen=True, eq=False)
class Model:
    knowledge: Knowledge
    sentences: Network
    words: Network
    pairs: Network

    def forecast(self, evidence: Evidence, progress: Progress) -> Forecast:
        known = self.knowledge.about(evidence)
        features = sentence_features(evidence, known)
        salience, parts = self.sentences.explained(features)
        progress.step(3, 8)
        length = SUMMARY_LENGTH * np.sqrt(evidence.scale * evidence.sizes.sum())
        words = self.words(word_features(evidence, known, salience, length))
        progress.step(4, 8)
        pairs = self.pairs(pair_features(evidence, known, salience, length, words))
        by_name = dict(zip(self.sentences.inputs, parts, strict=True))
        return Forecast(
            salience[0],
            features,
            by_name,
            _chances(words, evidence.words),
            _chances(pairs, evidence.pairs),
        )


def _chances(odds: Floats, units: Units) -> Floats:
    if units.documents[0] != units.documents[-1]:
        odds[0] += AGREEMENT * np.log(np.bincount(units.debuts[0], minlength=units.size).clip(1))
    return sigmoid(odds)


@cache
def load(path: Path = PATH) -> Model:
    with np.load(path, allow_pickle=False) as stored:
        knowledge = Knowledge(
            stored["names"].tobytes().decode().split("\n"),
            stored["pair keys"],
            stored["word facts"].astype(np.float32),
            stored["pair facts"].astype(np.float32),
        )
        networks = [
            Network(
                stored[f"{name} inputs"].tolist(),
                stored[f"{name} low"],
                stored[f"{name} usual"],
                stored[f"{name} high"],
                [stored[f"{name} layer {depth}"] for depth in range(DEPTH)],
            )
            for name in NETWORKS
        ]
    return Model(knowledge, *networks)
