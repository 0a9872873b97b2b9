"""Long texts that Skimlight was never profiled on, and copies of them in every format.

    python -m benchmarks.texts CORPORA FOLDER

writes english.txt and russian.txt. Keep them out of any profiling, or the test is no longer blind.
"""

import shutil
import subprocess
import sys
from bisect import bisect_right
from functools import cache
from itertools import accumulate, chain, zip_longest
from pathlib import Path

from benchmarks.corpora import corpus_names, load
from engine.progress import Progress
from engine.readers import read_file
from tests.readers.files import SAVERS

LANGUAGES = {"english": "en", "russian": "ru"}
OFFICE = shutil.which("soffice")
BY_OFFICE = ("docx", "doc", "pdf") if OFFICE else ()  # as a real program writes them
EXTENSIONS = tuple(dict.fromkeys((*SAVERS, *BY_OFFICE)))
CAP = 300  # seconds for LibreOffice
CHARACTERS = 4_000_000  # over 600,000 words of English


def write_texts(corpora: Path, folder: Path) -> None:
    """For each language, the documents end to end: one from each corpus in turn."""
    rounds = zip_longest(*(load(corpora, name) for name in corpus_names(corpora)))
    examples = list(filter(None, chain.from_iterable(rounds)))
    for name, code in LANGUAGES.items():
        texts = (text for one in examples if one.language == code for text in one.texts)
        (folder / f"{name}.txt").write_text("\n\n".join(texts)[:CHARACTERS], encoding="utf-8")


def copy_of(text: Path, words: int, extension: str) -> Path:
    """The text's opening in a format. It is made once, beside the text."""
    path = text.with_name(f"{text.stem}-{words}.{extension}")
    if path.exists():
        return path
    if OFFICE and extension in BY_OFFICE:
        profile = f"-env:UserInstallation={(text.parent / 'profile').resolve().as_uri()}"
        source = copy_of(text, words, "odt").name
        command = [OFFICE, profile, "--headless", "--convert-to", extension, source]
        subprocess.run(command, cwd=text.parent, check=True, capture_output=True, timeout=CAP)
    else:
        path.write_bytes(SAVERS[extension]("Collected Papers", _opening(text, words)))
    return path


def _opening(text: Path, words: int) -> list[str]:
    paragraphs = _paragraphs(text)
    totals = accumulate(len(paragraph.split()) for paragraph in paragraphs)
    return paragraphs[: bisect_right(list(totals), words)]


@cache
def _paragraphs(text: Path) -> list[str]:
    return [block.text for block in read_file(str(text), Progress()).blocks]


if __name__ == "__main__":
    write_texts(*map(Path, sys.argv[1:]))
