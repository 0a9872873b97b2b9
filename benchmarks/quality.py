"""Score methods against summaries written by people, beside the peers.

Sentences are taken best first and cut to an exact number of words, so long sentences gain nothing:
once at the reference's length ("short") and once at a fifth of the document ("20%").
The peers' scores, by the same measure, come from the `peers.json` beside the corpora.
"""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

from benchmarks.corpora import LENGTHS, Example, corpus_names, load, sentence_stems
from engine.methods import METHODS
from engine.progress import Progress
from engine.steering import steer

Table = dict[str, dict[str, float]]  # by system, then by corpus
NOT_RIVALS = ("random", "ceiling")


def measure(examples: list[Example], methods: list[str]) -> dict[str, list[float]]:
    """By method: its mean score at each length. One that refuses a text is left out."""
    scores = defaultdict(list)
    for example in examples:
        analysis = example.analysed()
        stems = sentence_stems(example, analysis)
        for method in methods:
            if not METHODS[method].refusal(analysis.languages):
                steered = steer(analysis, METHODS[method].rank(analysis, Progress()))
                order = [*steered.order.tolist(), *steered.repeats.tolist()]
                scores[method].append(example.recall([stems[sentence] for sentence in order]))
    return {
        method: [mean(column) for column in zip(*found, strict=True)]
        for method, found in scores.items()
        if len(found) == len(examples)
    }


def peer_table(folder: Path, names: list[str], length: str) -> Table:
    path = folder / "peers.json"
    peers = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    table: Table = defaultdict(dict)
    for name in names:
        for system, score in peers.get(name, {}).get(length, {}).items():
            table["opening words" if system == "lead" else system][name] = score
    return table


def print_table(length: str, names: list[str], table: Table) -> None:
    print(f"\n| {length} | mean | {' | '.join(name.replace('_', ' ') for name in names)} |")
    print("| --- |" + " ---: |" * (len(names) + 1))
    for system, scores in table.items():
        overall = f"{mean(scores.values()):.1f}" if len(scores) == len(names) else "–"
        cells = [f"{scores[name]:.1f}" if name in scores else "–" for name in names]
        print(f"| {system} | {overall} | {' | '.join(cells)} |")


def print_lift(system: str, ours: dict[str, float], peers: Table) -> None:
    """The gain over a random order, as a multiple of the rivals' gain."""
    rivals = {name: scores for name, scores in peers.items() if name not in NOT_RIVALS}
    best = max(rivals, key=lambda name: mean(rivals[name].values()))
    best_of_each = {name: max(scores[name] for scores in rivals.values()) for name in ours}
    floor = mean(peers["random"].values())
    lift = mean(ours.values()) - floor
    closest = min(ours, key=lambda name: ours[name] - best_of_each[name])
    print(
        f"\n{system} gains {lift / (mean(rivals[best].values()) - floor):.2f} times as much over "
        f"random as {best}, and {lift / (mean(best_of_each.values()) - floor):.2f} times as much "
        f"as each set's best rival. Its worst margin is "
        f"{ours[closest] - best_of_each[closest]:+.1f}, on {closest.replace('_', ' ')}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="a folder of NAME.jsonl.xz files")
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=list(METHODS))
    parser.add_argument("--only", default="", help="the corpora whose names start with this")
    parser.add_argument("--limit", type=int, help="documents per corpus; leaves out the peers")
    options = parser.parse_args()

    names = [name for name in corpus_names(options.corpora) if name.startswith(options.only)]
    if not names:
        parser.error("no corpus matches")
    ours: dict[str, Table] = {length: defaultdict(dict) for length in LENGTHS}
    for name in names:
        print(name, file=sys.stderr, end=" ", flush=True)
        examples = load(options.corpora, name, options.limit)
        for method, scores in measure(examples, options.methods).items():
            for length, score in zip(LENGTHS, scores, strict=True):
                ours[length][f"`{method}`"][name] = score
    first = f"`{options.methods[0]}`"
    for length in LENGTHS:
        peers = {} if options.limit else peer_table(options.corpora, names, length)
        print_table(length, names, ours[length] | peers)
        if peers and len(ours[length][first]) == len(names):
            print_lift(first, ours[length][first], peers)


if __name__ == "__main__":
    main()
