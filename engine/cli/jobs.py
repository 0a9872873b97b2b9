"""From the options to the job that they describe."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from engine.folders.inputs import EXTENSIONS
from engine.job import PIPED_NAME, STANDARD_INPUT, Job
from engine.limits import MAX_FILE_BYTES
from engine.measures.keyword_list import read_keywords
from engine.progress import Progress
from engine.readers import read_source
from engine.readers.refusals import unreadable
from engine.readers.source import Source
from engine.settings import Length, Reading, Settings, Unit
from engine.writers import WRITERS, Layout

# Where two writers share an extension, it stands for the first.
FORMAT_OF = {one.extension: one.id for one in reversed(WRITERS.values()) if one.extension}
FORMAT_OF |= {".htm": "html", ".markdown": "markdown", ".pdf": "original"}
SPREADSHEETS = (".xlsx", ".xls", ".ods")


def job_from(options: Namespace, format: str) -> Job:
    reading = _given(options, "language", "synonyms", "include_set_aside")
    choices = _given(options, "method", "focus")
    if length := _length(options):
        choices["length"] = length
    return Job(
        Settings(Reading(**reading), **choices),
        format,
        layout=Layout.BULLETS if options.bullets else Layout.PARAGRAPHS,
        measures=bool(options.measures or options.reference or options.keywords),
        reference=_reference(options.reference) if options.reference else "",
        keywords=read_keywords(options.keywords, Progress()) if options.keywords else (),
        overrides=frozenset((*reading, *choices)),
        password=options.password,
        piped=_source(STANDARD_INPUT).data if STANDARD_INPUT in options.files else b"",
    )


def format_from(options: Namespace) -> str:
    """The format that was named, or else the one that the output's extension stands for."""
    if options.format or options.each:
        return options.format or "text"
    extension = Path(options.output or "").suffix.lower()
    if extension in FORMAT_OF:
        return FORMAT_OF[extension]
    if extension in EXTENSIONS or extension in SPREADSHEETS:
        options.refuse(f"a {extension} file cannot be written: use one of {', '.join(FORMAT_OF)}")
    return "text"


def _source(file: str) -> Source:
    """At most one byte past the limit is read, which is enough for the reader to refuse it."""
    if file == STANDARD_INPUT:
        return Source(PIPED_NAME, sys.stdin.buffer.read(MAX_FILE_BYTES + 1))
    try:
        with Path(file).open("rb") as stream:
            return Source(Path(file).name, stream.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise unreadable(Path(file).name, error) from error


def _reference(file: str) -> str:
    return read_source(_source(file), Progress()).text


def _given(options: Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def _length(options: Namespace) -> Length | None:
    if options.sentences:
        return Length(options.sentences, Unit.SENTENCES)
    if options.words:
        return Length(options.words, Unit.WORDS)
    if options.percent or options.unit:
        unit = Unit.PERCENT_OF_SENTENCES if options.unit == "sentences" else Unit.PERCENT_OF_WORDS
        return Length(options.percent or Length().amount, unit)
    return None
