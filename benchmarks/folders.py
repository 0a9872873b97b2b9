"""A folder of 1,000 news articles beside a sumy loop, and how soon the command line answers.

Each row is a whole process, from its start to its last file. DATA_DIR holds corpora, at any depth.
"""

import argparse
import os
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.corpora import SUFFIX, load
from benchmarks.timing import print_table

ROOT = Path(__file__).parents[1]
SKIMLIGHT = (sys.executable, str(ROOT / "main.py"))
CAP_SECONDS = 60
START_UP_RUNS = 5

SUMY_LOOP = """
import sys
from pathlib import Path
from benchmarks.peers import PEERS

rank = PEERS["sumy TextRank"]("english")
for path in Path(sys.argv[1]).iterdir():
    best = rank(path.read_text(encoding="utf-8"))
    summary = " ".join(best[: len(best) // 5 + 1])
    Path(sys.argv[2], path.name).write_text(summary, encoding="utf-8")
"""


class Seconds(NamedTuple):
    wall: float
    cpu: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_DIR")
    parser.add_argument("--articles", type=int, default=1000)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        articles = Path(scratch, "articles")
        count = write_articles(options.data, articles, options.articles)
        compare_folders(articles, count)
        print()
        compare_start_up(articles / "0.txt")


def write_articles(data: Path, folder: Path, most: int) -> int:
    texts = (
        text
        for corpus in sorted(data.rglob(f"news_*{SUFFIX}"), key=lambda path: (path.name, path))
        for example in load(corpus.parent, corpus.name.removesuffix(SUFFIX))
        if example.language == "en"
        for text in example.texts
    )
    articles = list(islice(texts, most))
    folder.mkdir()
    for number, text in enumerate(articles):
        (folder / f"{number}.txt").write_text(text, encoding="utf-8")
    return len(articles)


def compare_folders(articles: Path, count: int) -> None:
    each = (*SKIMLIGHT, "summarize", "--each", articles)
    commands = {
        "sumy TextRank loop": (sys.executable, "-c", SUMY_LOOP, articles),
        "Skimlight, default method": (*each, "--output"),
        "Skimlight, `textrank`": (*each, "--method", "textrank", "--output"),
    }
    times = {}
    for name, command in commands.items():
        with TemporaryDirectory() as output:
            times[name] = timed(*command, output)
            assert len(list(Path(output).glob("*.txt"))) == count
    sumy = times["sumy TextRank loop"]
    print_table(
        (f"{count:,} articles", "seconds", "CPU seconds", "speed beside sumy"),
        [
            (name, f"{wall:.1f}", f"{cpu:.1f}", f"{sumy.wall / wall:.1f}x")
            for name, (wall, cpu) in times.items()
        ],
    )


def compare_start_up(article: Path) -> None:
    commands = {"methods": ("methods",), "summarize, one article": ("summarize", article)}
    best = {
        name: min(timed(*SKIMLIGHT, *arguments) for _ in range(START_UP_RUNS))
        for name, arguments in commands.items()
    }
    print_table(
        ("command", "seconds", "CPU seconds"),
        [(name, f"{wall:.2f}", f"{cpu:.2f}") for name, (wall, cpu) in best.items()],
    )


def timed(*command: str | Path) -> Seconds:
    before, start = os.times(), time.perf_counter()
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True, timeout=CAP_SECONDS)
    wall, after = time.perf_counter() - start, os.times()
    user = after.children_user - before.children_user
    return Seconds(wall, user + after.children_system - before.children_system)


if __name__ == "__main__":
    main()
