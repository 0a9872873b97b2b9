"""A small perceptron, run as a few matrix products."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats

Features = dict[str, np.ndarray | float]  # by name: a value for each item, or one for all

STRETCH = 4096  # items at a time, which keeps the layers in the processor's cache


@dataclass(frozen=True, eq=False)
class Network:
    """Inputs are held within `low` and `high`, the range seen in training; `usual` is their mean.

    Each layer has a row for each of its outputs, with the bias last. All arrays of items have a
    column for each item.
    """

    inputs: Sequence[str]
    low: Floats
    usual: Floats
    high: Floats
    layers: Sequence[Floats]

    def __call__(self, features: Features) -> Floats:
        return np.hstack([activations(self.layers, x)[-1] for x in self._stretches(features)])

    def explained(self, features: Features) -> tuple[Floats, Floats]:
        """The outputs, and each input's part in the first: its slope times how unusual it is."""
        outputs, parts = [], []
        for x in self._stretches(features):
            values = activations(self.layers, x)
            slope = self.layers[-1][:1, :-1].T
            for layer, value in zip(self.layers[-2::-1], values[-2:0:-1], strict=True):
                slope = layer[:, :-1].T @ (slope * (value > 0))
            outputs.append(values[-1])
            parts.append(slope * (x - self.usual))
        return np.hstack(outputs), np.hstack(parts)

    def _stretches(self, features: Features) -> Iterator[Floats]:
        table = stacked(features, self.inputs)
        for start in range(0, max(table.shape[1], 1), STRETCH):
            part = np.maximum(table[:, start : start + STRETCH], self.low)
            yield np.minimum(part, self.high, out=part)


def stacked(features: Features, names: Sequence[str]) -> Floats:
    """The named features as the rows of one table; the first must have a value for each item."""
    table = np.empty((len(names), np.size(features[names[0]])), np.float32)
    for row, name in enumerate(names):
        table[row] = features[name]
    return table


def activations(layers: Sequence[Floats], inputs: Floats) -> list[Floats]:
    """The inputs, each hidden layer's rectified values, and the outputs."""
    values = [inputs]
    for layer in layers:
        value = layer[:, :-1] @ values[-1]
        value += layer[:, -1:]
        values.append(value if layer is layers[-1] else np.maximum(value, 0, out=value))
    return values


def sigmoid(values: Floats) -> Floats:
    return 1 / (1 + np.exp(-np.clip(values, -30, 30)))
