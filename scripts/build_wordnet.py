"""Make resources/wordnet from WordNet 3.0's own files, through nltk's reader.

    python -m scripts.build_wordnet [WORDNET_DIR]

Debian's wordnet-base and wordnet-sense-index packages put those files in /usr/share/wordnet.
"""

import io
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count, takewhile
from pathlib import Path
from typing import Any

import nltk.data
import numpy as np
from nltk.corpus.reader.wordnet import POS_LIST, WordNetCorpusReader

from engine.arrays import Ints, bounds_of
from engine.progress import Progress
from engine.text.tokens import tokenise
from engine.text.wordnet import INDEX

DEBIAN = Path("/usr/share/wordnet")
LEXICOGRAPHER_FILES = 45


class Reader(WordNetCorpusReader):
    """nltk's reader over a plain WordNet folder, with none of nltk's own downloads."""

    def __init__(self, folder: Path) -> None:
        nltk.data.path.append(str(folder))  # nltk reads only from the folders on this list
        super().__init__(str(folder), omw_reader=False)

    def open(self, file: str) -> Any:
        if file == "lexnames":  # Debian leaves it out, and the index does not use the names
            return io.StringIO("".join(f"{n} {n} 0\n" for n in range(LEXICOGRAPHER_FILES)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        """No mapping to another version is needed."""


def build(reader: Reader) -> dict[str, Ints]:
    arrays = {"parts": _lines(POS_LIST)}
    numbers: defaultdict[Any, int] = defaultdict(count().__next__)
    senses, counts = [], []
    tagged = _tag_counts(reader)
    for part in POS_LIST:
        lemmas = sorted(name for name in reader.all_lemma_names(part) if "_" not in name)
        for lemma in lemmas:
            offsets = reader._lemma_pos_offset_map[lemma][part]
            synsets = [reader.synset_from_pos_and_offset(part, offset) for offset in offsets]
            senses.append([numbers[synset] for synset in synsets])
            keys = [one.key() for one in synsets[0].lemmas() if one.name().lower() == lemma]
            counts.append(max(tagged.get(key, 0) for key in keys))
        endings = defaultdict(list)
        for ending, replacement in reader.MORPHOLOGICAL_SUBSTITUTIONS[part]:
            endings[ending].append(replacement)
        arrays[f"{part}_lemmas"] = _lines(lemmas)
        arrays[f"{part}_irregular"] = _table(reader._exception_map[part])
        arrays[f"{part}_endings"] = _table(endings)
    arrays["first_sense_counts"] = np.array(counts, np.uint16)
    arrays["senses"], arrays["sense_bounds"] = _runs(senses, np.int32)
    return arrays | _definitions(synset.definition() for synset in numbers)


def _tag_counts(reader: Reader) -> dict[str, int]:
    """What `Lemma.count` gives, without a search of the file for each lemma."""
    with reader.open("cntlist.rev") as lines:
        return {key: int(tags) for key, _, tags in map(str.split, lines)}


def _definitions(texts: Iterable[str]) -> dict[str, Ints]:
    held = [tokenise(text.lower(), Progress()).spellings for text in texts]
    words = sorted({word for definition in held for word in definition})
    ids = {word: index for index, word in enumerate(words)}
    values, bounds = _runs([sorted(map(ids.__getitem__, one)) for one in held], np.uint16)
    return {"words": _lines(words), "definitions": values, "definition_bounds": bounds}


def _runs(runs: list[list[int]], kind: type) -> tuple[Ints, Ints]:
    values = np.array([value for run in runs for value in run], kind)
    return values, bounds_of(np.array([len(run) for run in runs])).astype(np.int32)


def _table(table: Mapping[str, list[str]]) -> Ints:
    return _lines("\t".join((key, *values)) for key, values in table.items() if "_" not in key)


def _lines(lines: Iterable[str]) -> Ints:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def licence(folder: Path) -> str:
    """The numbered lines that open each of WordNet's data files."""
    lines = (folder / "data.adv").read_text(encoding="utf-8").splitlines()
    notice = takewhile(lambda line: line.startswith(" "), lines)
    return "".join(line.strip().partition(" ")[2] + "\n" for line in notice)


if __name__ == "__main__":
    source = Path(sys.argv[1]) if len(sys.argv) > 1 else DEBIAN
    np.savez_compressed(INDEX, allow_pickle=False, **build(Reader(source)))
    INDEX.with_name("LICENSE").write_text(licence(source), encoding="utf-8")
