"""Make the table of English stems: nltk's answers for the commoner words that WordNet uses.

Run `python -m scripts.build_stems [WORDNET_DIR]` again when a test finds the table out of date.
"""

import gzip
import re
import sys
from collections import Counter
from pathlib import Path

from nltk.stem.snowball import SnowballStemmer

from engine.text.english import CHANGEABLE, TABLE


def glossed_words(folder: Path) -> set[str]:
    """The words of the definitions and examples, leaving out those that are used only once."""
    counts: Counter[str] = Counter()
    for path in folder.glob("data.*"):
        for line in path.read_text(encoding="utf-8").splitlines():
            counts.update(re.findall("[a-z]+", line.partition(" | ")[2].lower()))
    return {word for word, count in counts.items() if count > 1}


def tagged_words(folder: Path) -> set[str]:
    """The lemmas that were met in running text, with their regular inflections."""
    words = set()
    counts = (folder / "cntlist.rev").read_text(encoding="utf-8")
    for lemma, part in re.findall(r"^([a-z]+)%(\d)", counts, re.MULTILINE):
        plural = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|x|ch|sh)$", r"\1e", lemma)) + "s"
        past = re.sub("(?<=[^aeiou])y$", "i", lemma.removesuffix("e")) + "ed"
        forms = {"1": [plural], "2": [plural, past, lemma.removesuffix("e") + "ing"]}
        words.update([lemma, *forms.get(part, [])])
    return words


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet")
    words = sorted(
        w for w in glossed_words(folder) | tagged_words(folder) if w.endswith(CHANGEABLE)
    )
    stems = map(SnowballStemmer("english").stem, words)
    TABLE.write_bytes(gzip.compress(f"{' '.join(words)}\n{' '.join(stems)}\n".encode(), mtime=0))
    print(f"{len(words)} words in {TABLE}")


if __name__ == "__main__":
    main()
