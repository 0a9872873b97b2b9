"""Fit a `Network` by Adam, with nothing but numpy and a seed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, pairwise
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.methods.auto.network import Network, activations

BATCH = 512
RATE = 0.004
TEXT_NOISE = 0.5  # on the measures of a whole text, by which a network could learn it by heart


class Samples(NamedTuple):
    """A column for each item. An output's error is `weights * link(output) - targets`."""

    inputs: Floats
    targets: Floats
    weights: Floats


class Recipe(NamedTuple):
    """`decay` shrinks the weights, and `noise` blurs the inputs by so many standard deviations."""

    hidden: tuple[int, int]
    link: Callable[[Floats], Floats]
    steps: int
    decay: float
    noise: float = 0


def fit(names: Sequence[str], samples: Samples, recipe: Recipe, seed: int) -> Network:
    random = np.random.default_rng(seed)
    some = samples.inputs[:, random.integers(samples.inputs.shape[1], size=100_000)]
    low, high = np.quantile(some, [0.0002, 0.9998], axis=1, keepdims=True).astype(np.float32)
    some = some.clip(low, high)
    usual, spread = some.mean(axis=1, keepdims=True), some.std(axis=1, keepdims=True) + 1e-3
    standard = samples._replace(inputs=(samples.inputs.clip(low, high) - usual) / spread)
    noise = np.hypot(recipe.noise, [[TEXT_NOISE * name.startswith("text ")] for name in names])
    sizes = [len(names), *recipe.hidden, len(samples.targets)]
    layers = [_new_layer(before, after, random) for before, after in pairwise(sizes)]
    _descend(layers, _batches(standard, noise, recipe.steps, random), recipe)
    layers[0][:, :-1] /= spread.T
    layers[0][:, -1:] -= layers[0][:, :-1] @ usual
    return Network(names, low, usual, high, layers)


def _batches(
    samples: Samples, noise: Floats, steps: int, random: np.random.Generator
) -> Iterator[Samples]:
    """Items are drawn by their weight, which wastes no time on those that hardly count."""
    mass = samples.weights[0].astype(np.float64)
    draws = random.choice(len(mass), (steps, BATCH), p=mass / mass.sum())
    by_item = [
        np.ascontiguousarray(table.T, np.float32)
        for table in (samples.inputs, samples.targets / mass, samples.weights / mass)
    ]
    blurs = (random.standard_normal((101, BATCH, len(noise))) * noise.T).astype(np.float32)
    for items, blur in zip(draws, cycle(blurs)):
        inputs, targets, weights = (table[items] for table in by_item)
        yield Samples((inputs + blur).T, targets.T, weights.T)


def _descend(layers: list[Floats], batches: Iterator[Samples], recipe: Recipe) -> None:
    moments = [np.zeros((2, *layer.shape), np.float32) for layer in layers]
    for step, batch in enumerate(batches, 1):
        values = activations(layers, batch.inputs)
        slopes = _slopes(layers, values, batch.weights * recipe.link(values[-1]) - batch.targets)
        rate = RATE * min(step / 100, 1 - step / recipe.steps)
        for layer, slope, moment in zip(layers, slopes, moments, strict=True):
            layer -= rate * (_adam(slope, moment, step) + recipe.decay * layer)
            layer[np.abs(layer) < 1e-12] = 0  # subnormal floats are very slow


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
