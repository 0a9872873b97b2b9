"""Hard but ordinary input through the command line, in at most 4 GB of memory.

    python -m benchmarks.hard_inputs NOVEL [--only WORD...] [--formats ID...] [--limits]

NOVEL is a long text file. Each input is summarized as text, and again with its measures.
--formats exports it in those formats instead, and --limits takes the inputs that lie just under and
just over each stated limit, which need some minutes.
"""

import argparse
import os
import resource
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.timing import MAXRSS_PER_MEGABYTE, print_table
from engine import limits
from engine.progress import Progress
from engine.readers import read_file
from engine.writers import WRITERS

MAIN = Path(__file__).parents[1] / "main.py"
MEMORY = 4 * 10**9
CAP = 60
BOOK_WORDS = 200_000
MILLION = 1_000_000
OPENING = "The harbour board opened a new crane in March. Cargo rose by a tenth. "
CLOSING = " All fares stay frozen until the next review."
SCRIPTS = (
    "The harbour board opened crane {}.",
    "Совет порта открыл кран {}.",
    "Порт кеңесі {} кранды іске қосты.",
    "افتتح مجلس الميناء الرافعة {} في مارس؟",
    "מועצת הנמל חנכה את מנוף {} במרץ.",
    "港务局启用了第{}号起重机。",
    "港の理事会はクレーン{}を開いた。",
    "बंदरगाह बोर्ड ने क्रेन {} खोली।",
    "คณะกรรมการท่าเรือเปิดปั้นจั่น {}",
    "The sign read \u202bשלום {}\u202c beside a 👩\u200d👩\u200d👧 and a cafe\u0301.",
)

Files = dict[str, str | bytes]


def hard_texts(novel: str) -> dict[str, str]:
    """By name. `novel` is any long prose."""
    words = list(islice(cycle(novel.split()), BOOK_WORDS))
    bare = [word for word in words if word.isalpha()]
    lines = (" ".join(words[start : start + 12]) for start in range(0, len(words), 12))
    runs = {
        "a 1 MB word": "a",
        "digits": "1234567890",
        "dots": ".",
        "spaced dots": ". ",
        "quotes": '"',
        "opening quotes and brackets": "“(«[",
        "figures and commas": "1,",
        "initials": "A. ",
        "hyphens": "a-",
        "spaces": " ",
        "blank lines": "\n",
        "accents": "\u0301",
        "Chinese without stops": "港务局启用起重机",
    }
    return {
        "a book as one line": " ".join(words),
        "a book as one wrapped paragraph": "\n".join(lines),
        "a book without punctuation": " ".join(bare).lower(),
        "100,000 one-word lines": "\n".join(bare[:100_000]),
        "one sentence 50,000 times": "Cargo rose by a tenth in March. " * 50_000,
        "50,000 sentences nearly alike": "".join(
            f"Cargo rose by {number} tonnes in March.\n" for number in range(50_000)
        ),
        "20,000 headings": "".join(
            f"Chapter {number}\n\nThe {word} was late.\n\n"
            for number, word in enumerate(bare[:20_000], 1)
        ),
        "mixed scripts": " ".join(Random(n).choice(SCRIPTS).format(n) for n in range(20_000)),
        "right to left": "\n".join(SCRIPTS[3 + n % 2].format(n) for n in range(20_000)),
        **{name: OPENING + run * (MILLION // len(run)) + CLOSING for name, run in runs.items()},
    }


def ordinary_cases(novel: str) -> Iterator[tuple[str, Callable[[], Files]]]:
    for name, text in hard_texts(novel).items():
        yield name, partial(dict, {"hard.txt": text})
    yield "200 files", partial(_shared_out, novel, BOOK_WORDS, 200)


def limit_cases(novel: str) -> Iterator[tuple[str, Callable[[], Files]]]:
    for side, more in (("under", 0), ("over", 1)):
        words = limits.MAX_WORDS + more
        yield f"words, {side}", partial(_shared_out, novel, words, 1)
        yield f"words in 4 files, {side}", partial(_shared_out, novel, words, 4)
        yield f"one-word lines, {side}", lambda n=words: {"lines.txt": "Yes.\n" * n}
        yield f"characters, {side}", partial(_long_words, limits.MAX_CHARACTERS + more)
        yield f"file size, {side}", partial(_padded_rtf, limits.MAX_FILE_BYTES + more)
        depth = limits.MAX_MARKDOWN_NESTING - 1 + more
        yield f"nesting, {side}", lambda n=depth: {"deep.md": f"{OPENING}\n\n{'> ' * n}{CLOSING}"}
    yield "words in 40 files, ten times over", partial(_shared_out, novel, 10 * words, 40)


def _shared_out(novel: str, words: int, files: int) -> Files:
    """Paragraphs of the novel's words. Each time round one in nine is new, so few repeat."""
    own = novel.split()
    stream = (own[n % len(own) if n % 9 else n // 9 % len(own)] for n in range(words))
    paragraphs = list(iter(lambda: " ".join(islice(stream, 100)), ""))
    return {f"{n}.txt": "\n\n".join(paragraphs[n::files]) for n in range(files)}


def _long_words(characters: int) -> Files:
    random = Random(0)
    sums = (f"Its sum is {random.randbytes(48).hex()}. " for _ in range(characters // 100))
    return {"sums.txt": "".join(sums)[: characters - 1] + "."}


def _padded_rtf(size: int) -> Files:
    start, end = rb"{\rtf1 " + OPENING.encode() + rb"{\pict\pngblip ", b"}}"
    return {"picture.rtf": start.ljust(size - len(end), b"0") + end}


def run(files: list[str], options: list[str], folder: Path) -> tuple[str, float, float]:
    """What came of it, CPU seconds and peak megabytes."""

    def confine() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (CAP, CAP + 1))

    command = [sys.executable, MAIN, "summarize", *options, *files]
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, preexec_fn=confine, text=True, **streams) as child:
        said = child.stderr.read().strip()
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    outcomes = {0: "done", 1: said.split("\n")[-1], -signal.SIGXCPU: f"over {CAP} s"}
    outcome = outcomes.get(child.returncode, f"ended with status {child.returncode}")
    return outcome, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MAXRSS_PER_MEGABYTE


def row(name: str, make: Callable[[], Files], ways: dict[str, list[str]]) -> list[str]:
    with TemporaryDirectory() as scratch:
        files = _saved(make(), Path(scratch))
        runs = [run(files, options, Path(scratch)) for options in ways.values()]
    outcomes, seconds, megabytes = zip(*runs, strict=True)
    times = (f"{one:.1f}" for one in seconds)
    return [name, *times, f"{max(megabytes):.0f}", " / ".join(dict.fromkeys(outcomes))]


def _saved(files: Files, folder: Path) -> list[str]:
    for name, content in files.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return list(files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("novel")
    parser.add_argument("--only", nargs="+", default=[""])
    parser.add_argument("--formats", nargs="+", choices=WRITERS, default=[])
    parser.add_argument("--limits", action="store_true")
    options = parser.parse_args()

    novel = read_file(options.novel, Progress()).text
    ways = {format: ["--format", format] for format in options.formats} or {
        "text": [],
        "with measures": ["--measures"],
    }
    cases = limit_cases(novel) if options.limits else ordinary_cases(novel)
    print_table(
        ["input", *(f"{way}, s" for way in ways), "MB", "outcome"],
        (row(name, make, ways) for name, make in cases if any(w in name for w in options.only)),
    )


if __name__ == "__main__":
    main()
