"""Documents with summaries written by people, and how much of those a ranking recalls."""

import json
import lzma
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from pathlib import Path
from statistics import mean

import Stemmer

from engine.analysis import Analysis, analyse
from engine.progress import Progress
from engine.readers.plain import from_text
from engine.settings import Reading

SUFFIX = ".jsonl.xz"
LENGTHS = ("short", "20%")
WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Example:
    """`texts` are the files that a user would hold: several, or one with its title on top."""

    language: str
    texts: tuple[str, ...]
    references: tuple[str, ...]

    def analysed(self) -> Analysis:
        progress = Progress()
        return analyse([from_text(text, progress) for text in self.texts], Reading(), progress)

    def stems(self, text: str) -> list[str]:
        """The measure's own words, which owe nothing to the engine that it judges."""
        return Stemmer.Stemmer(self.language).stemWords(WORD.findall(text.lower()))

    def recall(self, best_first: Sequence[list[str]]) -> tuple[float, float]:
        """For sentences given as stems: the score at a reference's length, and at a fifth."""
        fifth = sum(len(text.split()) for text in self.texts) // 5
        references = [self.stems(reference) for reference in self.references]
        return (
            mean(_recall(best_first, wanted, len(wanted)) for wanted in references),
            mean(_recall(best_first, wanted, fifth) for wanted in references),
        )


def corpus_names(folder: Path) -> list[str]:
    return sorted(path.name.removesuffix(SUFFIX) for path in folder.glob(f"*{SUFFIX}"))


def load(folder: Path, name: str, limit: int | None = None) -> list[Example]:
    with lzma.open(folder / f"{name}{SUFFIX}", "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in islice(lines, limit)]
    return [
        Example(
            row["lang"],
            tuple(row.get("documents") or [f"{row.get('title', '')}\n\n{row['text']}".lstrip()]),
            tuple(row["references"]),
        )
        for row in rows
    ]


def sentence_stems(example: Example, analysis: Analysis) -> list[list[str]]:
    """By sentence: the stems of the text that lies under it."""
    texts = [analysis.documents[index].text for index in analysis.document_of.tolist()]
    return [
        example.stems(" ".join(text[start:end] for start, end in sentence.spans))
        for text, sentence in zip(texts, analysis.sentences, strict=True)
    ]


def _recall(best_first: Iterable[list[str]], wanted: list[str], words: int) -> float:
    """The mean of ROUGE-1 and ROUGE-2 recall, times 100, of exactly so many words."""
    found = list(islice(chain.from_iterable(best_first), words))
    unigrams = (Counter(found) & Counter(wanted)).total() / max(1, len(wanted))
    bigrams = (Counter(pairwise(found)) & Counter(pairwise(wanted))).total()
    return 50 * (unigrams + bigrams / max(1, len(wanted) - 1))
