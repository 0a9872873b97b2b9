"""Time every method from text to ranking, beside the peers, on the opening of one long text.

Each cell is CPU seconds and the process's peak memory. A method is then compared with the fastest
of its twins, and with lede, the fastest of all peers.
"""

import argparse
import re
import sys
from collections.abc import Callable
from importlib import import_module
from itertools import islice
from pathlib import Path

from benchmarks.peers import PEERS
from benchmarks.timing import Timing, cell, measure, print_table, speedup
from engine.methods import METHODS

SIZES = (1_000, 10_000, 100_000, 500_000)
TWINS = {
    "pagerank": ("tldry", "sumy TextRank", "summa TextRank"),
    "lexrank": ("lexrank", "sumy LexRank"),
    "lsa": ("sumy Lsa",),
    "sumbasic": ("sumy SumBasic",),
    "luhn": ("sumy Luhn",),
    "edmundson": ("sumy Edmundson",),
    "kl": ("sumy KL",),
}
OWN_CAP = 60
# It loads code and resources, and is too short to warm any cache for the timed text.
WARM_UP = {
    "english": "The quarry sells slate. Slate from it roofs barns. Barns need slate in May 1998.",
    "russian": "Карьер продаёт сланец. Этот сланец кроет амбары. Амбары ждут сланец в мае 1998.",
}

Timings = list[Timing | None]  # by size; None for a run that hit the cap, or would have


def opening(path: Path, words: int) -> str:
    text = path.read_text(encoding="utf-8-sig")
    last = next(islice(re.finditer(r"\S+", text), words - 1, None), None)
    return text[: last.end()] if last else text


def prepare_method(method: str, language: str, path: Path, words: int) -> Callable[[], object]:
    from engine.analysis import analyse
    from engine.progress import Progress
    from engine.readers.plain import from_text
    from engine.settings import Reading
    from engine.text.wordnet import is_word

    def rank(text: str) -> object:
        analysis = analyse([from_text(text, Progress())], Reading(), Progress())
        return METHODS[method].rank(analysis, Progress())

    # Only longer texts need these two, for their concepts and their line-end hyphens.
    import_module("scipy.sparse.linalg")
    is_word("slate")
    return _warmed(rank, language, opening(path, words))


def prepare_peer(peer: str, language: str, path: Path, words: int) -> Callable[[], object]:
    return _warmed(PEERS[peer](language), language, opening(path, words))


def _warmed(rank: Callable[[str], object], language: str, text: str) -> Callable[[], object]:
    rank(WARM_UP[language])
    return lambda: rank(text)


def timings(name: str, is_peer: bool, options: argparse.Namespace) -> Timings:
    prepare, cap = (prepare_peer, options.cap) if is_peer else (prepare_method, OWN_CAP)
    print(name, file=sys.stderr, flush=True)
    found: Timings = []
    for words in options.sizes:
        case = (name, options.language, options.text, words)
        found.append(None if None in found else measure(prepare, *case, cap=cap))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="a long text in UTF-8")
    parser.add_argument("--language", choices=WARM_UP, default="english")
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=list(METHODS))
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES, help="in words")
    parser.add_argument("--cap", type=float, default=10, help="CPU seconds allowed to a peer")
    options = parser.parse_args()
    options.sizes = sorted(options.sizes)
    if options.language != "english":
        options.methods = [one for one in options.methods if not METHODS[one].english_only]

    twinned = [method for method in options.methods if method in TWINS]
    rivals = ["lede", *(twin for method in twinned for twin in TWINS[method])]
    ours = {method: timings(method, False, options) for method in options.methods}
    peers = {peer: timings(peer, True, options) for peer in rivals}

    def table(title: str, rows: dict[str, list[str]]) -> None:
        if rows:
            header = [title, *(f"{words:,} words" for words in options.sizes)]
            print_table(header, ([name, *cells] for name, cells in rows.items()))
            print()

    table("method", {f"`{name}`": [cell(one, OWN_CAP) for one in ours[name]] for name in ours})
    table("peer", {name: [cell(one, options.cap) for one in peers[name]] for name in peers})
    beside = {name: zip(ours[name], *map(peers.get, TWINS[name]), strict=True) for name in twinned}
    table(
        "speed over the fastest twin's",
        {
            f"`{name}`": [speedup(own, twins, options.cap) for own, *twins in by_size]
            for name, by_size in beside.items()
        },
    )
    table(
        "speed over lede's",
        {
            f"`{name}`": [
                speedup(own, [lede], options.cap)
                for own, lede in zip(ours[name], peers["lede"], strict=True)
            ]
            for name in ours
        },
    )


if __name__ == "__main__":
    main()
