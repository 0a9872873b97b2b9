"""Fit a `Network` by Adam, with nothing but numpy and a seed."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.methods.auto.network import Network, activations


class Samples(NamedTuple):
    """A column for each item. An output's error is `weights * link(output) - targets`."""

    inputs: Floats
    targets: Floats
    weights: Floats


class Recipe(NamedTuple):
    hidden: tuple[int, int]
    link: Callable[[Floats], Floats]
    steps: int
    batch: int = 512
    rate: float = 0.004
    decay: float = 0.1
    genre_noise: float = 0.5


def fit(names: Sequence[str], samples: Samples, recipe: Recipe, seed: int) -> Network:
    random = np.random.default_rng(seed)
    some = samples.inputs[:, random.integers(samples.inputs.shape[1], size=100_000)]
    low, high = np.quantile(some, [0.0002, 0.9998], axis=1, keepdims=True).astype(np.float32)
    usual, spread = some.mean(axis=1, keepdims=True), some.std(axis=1, keepdims=True) + 1e-6
    inputs = np.ascontiguousarray(((samples.inputs.clip(low, high) - usual) / spread).T)
    # Noise on the measures of a whole text keeps the network from learning texts by heart.
    noisy = [row for row, name in enumerate(names) if name.startswith("text ")]
    sizes = [len(names), *recipe.hidden, len(samples.targets)]
    layers = [_new_layer(before, after, random) for before, after in pairwise(sizes)]
    moments = [np.zeros((2, *layer.shape), np.float32) for layer in layers]
    # Drawing items by their weight wastes no time on those that hardly count.
    mass = samples.weights[0]
    draws = random.choice(len(mass), (recipe.steps, recipe.batch), p=_shares(mass))
    answers = np.ascontiguousarray((np.array([samples.targets, samples.weights]) / mass).T)
    for step, items in enumerate(draws, 1):
        batch = inputs[items].T
        batch[noisy] += recipe.genre_noise * random.standard_normal((len(noisy), len(items)), "f")
        values = activations(layers, batch)
        targets, weights = answers[items].T
        slopes = _slopes(layers, values, weights * recipe.link(values[-1]) - targets)
        rate = recipe.rate * min(step / 100, 1 - step / recipe.steps)
        for layer, slope, moment in zip(layers, slopes, moments, strict=True):
            layer -= rate * (_adam(slope, moment, step) + recipe.decay * layer)
    layers[0][:, :-1] /= spread.T
    layers[0][:, -1:] -= layers[0][:, :-1] @ usual
    return Network(names, low, usual, high, layers)


def _shares(mass: Floats) -> Floats:
    return mass.astype(np.float64) / mass.sum(dtype=np.float64)


def _new_layer(inputs: int, outputs: int, random: np.random.Generator) -> Floats:
    return random.normal(0, inputs**-0.5, (outputs, inputs + 1)).astype(np.float32)


def _slopes(layers: list[Floats], values: list[Floats], error: Floats) -> list[Floats]:
    slopes = []
    for layer, value in zip(layers[::-1], values[-2::-1], strict=True):
        slopes.append(np.hstack((error @ value.T, error.sum(axis=1, keepdims=True))))
        if layer is not layers[0]:
            error = (layer[:, :-1].T @ error) * (value > 0)
    return slopes[::-1]


def _adam(slope: Floats, moment: Floats, step: int) -> Floats:
    moment[0] += 0.1 * (slope - moment[0])
    moment[1] += 0.01 * (np.square(slope) - moment[1])
    return moment[0] / (1 - 0.9**step) / (np.sqrt(moment[1] / (1 - 0.99**step)) + 1e-6)
