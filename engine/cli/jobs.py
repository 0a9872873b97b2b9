"""From the options to the job that they describe."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from engine.folders.inputs import EXTENSIONS
from engine.job import PIPED_NAME, STANDARD_INPUT, Job
from engine.measures.keyword_list import keywords_in
from engine.progress import Progress
from engine.readers import read_source
from engine.readers.source import Source, source_at, source_from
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
        reference=_reference(options) if options.reference else "",
        keywords=_keywords(options) if options.keywords else (),
        overrides=frozenset((*reading, *choices)),
        password=options.password,
        piped=_source(STANDARD_INPUT, options).data if STANDARD_INPUT in options.files else b"",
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


def _source(file: str, options: Namespace) -> Source:
    if file == STANDARD_INPUT:
        return source_from(sys.stdin.buffer, PIPED_NAME, Progress(), options.password)
    return source_at(file, Progress(), options.password)


def _reference(options: Namespace) -> str:
    return read_source(_source(options.reference, options), Progress()).text


def _keywords(options: Namespace) -> tuple[str, ...]:
    return keywords_in(_source(options.keywords, options), Progress())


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
