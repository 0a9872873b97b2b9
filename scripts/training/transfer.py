"""Check that training carries over: score each genre with a model that has never seen it."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.corpora import LENGTHS, Example, corpus_names, load, sentence_stems
from benchmarks.timing import print_table
from engine.analysis import Analysis
from engine.methods import METHODS
from engine.methods.auto import rank_by
from engine.methods.auto.model import Model
from engine.progress import Progress
from engine.steering import steer
from scripts.training.lessons import Lesson, lesson_from
from scripts.training.stages import train

RIVALS = ("lead", "lexrank", "edmundson")


class Text(NamedTuple):
    example: Example
    analysis: Analysis
    lesson: Lesson


def genre_of(corpus: str) -> str:
    """The sets of papers are too alike for one to count as unseen beside another."""
    return "science" if corpus.startswith("science") else corpus


def scores(model: Model, text: Text) -> list[tuple[float, float]]:
    """For the model and then each rival: the score at each length."""
    analysis, evidence, progress = text.analysis, text.lesson.evidence, Progress()
    rankings = [rank_by(model.forecast(evidence, progress), analysis, evidence, progress)]
    rankings += [METHODS[rival].rank(analysis, progress) for rival in RIVALS]
    stems = sentence_stems(text.example, analysis)
    orders = [steer(analysis, ranking).order for ranking in rankings]
    return [text.example.recall([stems[sentence] for sentence in order]) for order in orders]


def row(genre: str, texts: Sequence[Text]) -> list[str]:
    model = train([text.lesson for text in texts if genre_of(text.lesson.genre) != genre])
    unseen = [text for text in texts if genre_of(text.lesson.genre) == genre]
    means = np.mean([scores(model, text) for text in unseen], axis=0)
    return [genre.replace("_", " "), *(f"{score:.1f}" for score in means.T.flat)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="a folder of NAME.jsonl.xz files")
    parser.add_argument("--limit", type=int, default=80, help="documents per corpus")
    options = parser.parse_args()
    names, texts = corpus_names(options.corpora), []
    for name in names:
        for example in load(options.corpora, name, options.limit):
            analysis = example.analysed()
            texts.append(Text(example, analysis, lesson_from(name, example, analysis)))
    header = [f"`{method}`, {length}" for length in LENGTHS for method in ("auto", *RIVALS)]
    genres = dict.fromkeys(map(genre_of, names))
    print_table(["left out", *header], (row(genre, texts) for genre in genres))


if __name__ == "__main__":
    main()
