"""Retrain the Automatic method: `python -m scripts.training CORPORA`."""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.corpora import corpus_names, load
from engine.methods.auto.model import NETWORKS, PATH, Model
from scripts.training.lessons import lesson_from
from scripts.training.stages import train


def save(model: Model, path: Path) -> None:
    knowledge = model.knowledge
    arrays = {
        "names": np.frombuffer("\n".join(knowledge.names).encode(), np.uint8),
        "pair keys": knowledge.pair_keys,
        "word facts": knowledge.words.astype(np.float16),
        "pair facts": knowledge.pairs.astype(np.float16),
    }
    for name in NETWORKS:
        network = getattr(model, name)
        for part in ("inputs", "low", "usual", "high"):
            arrays[f"{name} {part}"] = np.array(getattr(network, part))
        arrays |= {f"{name} layer {depth}": layer for depth, layer in enumerate(network.layers)}
    np.savez(path, allow_pickle=False, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="a folder of NAME.jsonl.xz files")
    parser.add_argument("--output", type=Path, default=PATH)
    options = parser.parse_args()
    lessons = [
        lesson_from(name, example, example.analysed())
        for name in corpus_names(options.corpora)
        for example in load(options.corpora, name)
    ]
    save(train(lessons), options.output)


if __name__ == "__main__":
    main()
