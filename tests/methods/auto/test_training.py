import json
import lzma
import random

import numpy as np
import pytest

from benchmarks.corpora import Example, load
from engine.methods.auto import model
from engine.progress import Progress
from scripts.training import stages
from scripts.training.__main__ import save
from scripts.training.lessons import lesson_from


def test_recall_is_the_mean_of_rouge_1_and_2_at_an_exact_length():
    example = Example("en", ("word " * 10,), ("owls hunt small voles",))
    short, fifth = example.recall([["owl", "hunt", "at"], ["vole", "small"]])
    assert short == pytest.approx(100 * (3 / 4 + 1 / 3) / 2)
    assert fifth == pytest.approx(100 * (2 / 4 + 1 / 3) / 2)


def lessons_that_end_with_their_summary(folder):
    chance, words = random.Random(0), [f"word{n}" for n in range(150)]
    for genre in ("one", "other"):
        with lzma.open(folder / f"{genre}.jsonl.xz", "wt", encoding="utf-8") as lines:
            for _ in range(10):
                text = [
                    f"There was the {' with the '.join(chance.sample(words, 4))}." for _ in range(8)
                ]
                row = {"lang": "en", "text": " ".join(text), "references": text[-1:]}
                print(json.dumps(row), file=lines)
        yield from (lesson_from(genre, one, one.analysed()) for one in load(folder, genre))


def test_training_learns_where_summaries_come_from_and_repeats_exactly(tmp_path, monkeypatch):
    for name in ("SENTENCES", "WORDS", "PAIRS"):
        monkeypatch.setattr(stages, name, getattr(stages, name)._replace(steps=200))
    unseen, *lessons = lessons_that_end_with_their_summary(tmp_path)
    paths = tmp_path / "first.npz", tmp_path / "second.npz"
    for path in paths:
        save(stages.train(lessons), path)
    assert paths[0].read_bytes() == paths[1].read_bytes()
    forecast = model.load(paths[0]).forecast(unseen.evidence, Progress())
    assert forecast.salience.argmax() == 7
    assert np.argmax(unseen.evidence.pairs.row_sums([forecast.pairs[0]])) == 7
