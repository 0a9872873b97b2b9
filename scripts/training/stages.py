"""Train the model: the table of words, then each network on the outputs of those before it."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from engine.arrays import Floats
from engine.methods.auto.knowledge import Knowledge, Known, nothing_known
from engine.methods.auto.model import Model
from engine.methods.auto.network import Features, Network, sigmoid, stacked
from engine.methods.auto.sentence_features import sentence_features
from engine.methods.auto.unit_features import pair_features, word_features
from engine.methods.auto.units import Units
from scripts.training.facts import Tally
from scripts.training.fitting import Recipe, Samples, fit
from scripts.training.lessons import Lesson, Outcome

SEED = 0
FOLDS = 5
# Held back less, the sentence network learns its few thousand texts by heart.
SENTENCES = Recipe((64, 24), np.positive, steps=3000, decay=1.5, noise=0.5)
WORDS = Recipe((32, 16), sigmoid, steps=8000, decay=0.3)
PAIRS = Recipe((24, 12), sigmoid, steps=8000, decay=0.2)
KEPT_UNTAKEN = 300  # units of a text that no summary took; a sample stands in for the rest

Batch = tuple[Features, Floats, Floats]  # as in `Samples`


def train(lessons: Sequence[Lesson]) -> Model:
    random = np.random.default_rng(SEED)
    knowledge, views = _views(lessons)
    texts = Counter(lesson.genre for lesson, _ in views)
    weights = [texts[lesson.genre] ** -0.75 for lesson, _ in views]

    features = [sentence_features(lesson.evidence, known) for lesson, known in views]
    batches = (_sentence_batch(f, lesson) for f, (lesson, _) in zip(features, views, strict=True))
    sentences = _fitted(batches, weights, SENTENCES)
    scored = [(*view, sentences(found)) for view, found in zip(views, features, strict=True)]

    features = [
        word_features(lesson.evidence, *rest, lesson.summary_length) for lesson, *rest in scored
    ]
    batches = (
        _unit_batch(found, lesson.evidence.words, lesson.words, lesson, random)
        for found, (lesson, _) in zip(features, views, strict=True)
    )
    words = _fitted(batches, weights, WORDS)

    batches = (
        _unit_batch(
            pair_features(lesson.evidence, *rest, lesson.summary_length, words(found)),
            *(lesson.evidence.pairs, lesson.pairs, lesson, random),
        )
        for found, (lesson, *rest) in zip(features, scored, strict=True)
    )
    return Model(knowledge, sentences, words, _fitted(batches, weights, PAIRS))


def _views(lessons: Sequence[Lesson]) -> tuple[Knowledge, list[tuple[Lesson, Known]]]:
    """Each lesson as a user's text will be met: never with facts that were learned from it.

    An English one is seen twice: as a text of a known genre, and as one of a new genre or language.
    """
    english = [lesson for lesson in lessons if lesson.evidence.english]
    groups = [(lesson.genre, number % FOLDS) for number, lesson in enumerate(english)]
    tally = Tally(english, groups)
    without = {key: tally.knowledge(key) for key in {key for group in groups for key in group}}
    views = [(one, nothing_known(one.evidence)) for one in lessons if not one.evidence.english]
    for number, (lesson, (genre, fold)) in enumerate(zip(english, groups, strict=True)):
        views.append((lesson, tally.known(lesson, without[fold])))
        if number % 2:
            views.append((lesson, tally.known(lesson, without[genre])))
        else:
            views.append((lesson, nothing_known(lesson.evidence)))
    return tally.knowledge(), views


def _sentence_batch(features: Features, lesson: Lesson) -> Batch:
    weights = np.broadcast_to(1 / len(lesson.evidence), lesson.salience.shape)
    return features, lesson.salience * weights, weights


def _unit_batch(
    features: Features, units: Units, outcome: Outcome, lesson: Lesson, random: np.random.Generator
) -> Batch:
    """Each unit counts as it does in recall: by one over the summary's length."""
    odds = np.where(outcome.taken > 0, 1, np.minimum(KEPT_UNTAKEN * units.counts / units.size, 1))
    kept = np.flatnonzero((random.random(units.size) < odds) & (units.counts > 0))
    scale = 1 / (odds[kept] * lesson.summary_length)
    return (
        {name: value[kept] if np.ndim(value) else value for name, value in features.items()},
        np.array([outcome.taken[kept], outcome.again[kept]]) * scale,
        np.array([np.ones(len(kept)), outcome.chances[kept]]) * scale,
    )


def _fitted(batches: Iterable[Batch], text_weights: list[float], recipe: Recipe) -> Network:
    parts = []
    for (features, targets, weights), weight in zip(batches, text_weights, strict=True):
        names = list(features)
        parts.append((stacked(features, names), targets * weight, weights * weight))
    samples = Samples(*(np.hstack(part, dtype=np.float32) for part in zip(*parts, strict=True)))
    return fit(names, samples, recipe, SEED)
