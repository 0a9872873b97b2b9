"""Mamdani inference for all sentences at once: AND is the minimum, and rules join by maximum."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
from skfuzzy import trimf

from engine.arrays import Floats
from engine.messages import Message
from engine.progress import Progress
from engine.ranking import Contribution

Level = Literal["low", "medium", "high", "not low"]
Verdict = Literal["unimportant", "average", "important"]

# A triangle is its left foot, its peak and its right foot.
VERDICTS: dict[Verdict, tuple[float, float, float]] = {
    "unimportant": (0, 0, 0.5),
    "average": (0, 0.5, 1),
    "important": (0.5, 1, 1),
}
STEPS = 100
ROWS_AT_ONCE = 2000


class Feature(NamedTuple):
    """Values from 0 to 1 by row. Its triangular sets peak at 0, `middle` and 1."""

    name: Message
    values: Floats
    middle: float = 0.5

    def membership(self, level: Level) -> Floats:
        if level == "not low":
            return 1 - self.membership("low")
        middle = self.middle
        triangles = {"low": (0, 0, middle), "medium": (0, middle, 1), "high": (middle, 1, 1)}
        return trimf(self.values, triangles[level])


class Rule(NamedTuple):
    """IF all the `conditions` hold THEN the `verdict`."""

    conditions: Mapping[str, Level]
    verdict: Verdict
    wording: Message


def infer(
    features: Mapping[str, Feature], rules: Sequence[Rule], progress: Progress
) -> tuple[Floats, list[Contribution]]:
    """The scores, and as their reasons the features and how strongly each rule fires."""
    reasons = [Contribution(feature.name, feature.values) for feature in features.values()]
    truth = {verdict: np.zeros(len(reasons[0].values)) for verdict in VERDICTS}
    for conditions, verdict, wording in rules:
        firing = np.min(
            [features[name].membership(level) for name, level in conditions.items()], axis=0
        )
        truth[verdict] = np.maximum(truth[verdict], firing)
        reasons.append(Contribution(wording, -firing if verdict == "unimportant" else firing))
    return _centroids(np.column_stack(list(truth.values())), progress), reasons


def _centroids(truth: Floats, progress: Progress) -> Floats:
    """By row: the centre of the area under the verdicts' sets, each cut off at its truth."""
    points = (np.arange(STEPS) + 0.5) / STEPS
    sets = np.array([trimf(points, triangle) for triangle in VERDICTS.values()])
    centroids = []
    for start in progress.over(range(0, len(truth), ROWS_AT_ONCE)):
        outline = np.minimum(truth[start : start + ROWS_AT_ONCE, :, None], sets).max(axis=1)
        centroids.append(outline @ points / outline.sum(axis=1))
    return np.concatenate(centroids)
