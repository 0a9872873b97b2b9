"""From the options to the job that they describe."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from engine.job import STANDARD_INPUT, Job
from engine.limits import MAX_FILE_BYTES
from engine.settings import Length, Reading, Settings, Unit
from engine.writers import WRITERS, Layout


def job_from(options: Namespace, format: str) -> Job:
    reading = _given(options, "language", "synonyms", "include_set_aside")
    choices = _given(options, "method", "focus")
    if length := _length(options):
        choices["length"] = length
    return Job(
        replace(Settings(reading=Reading(**reading)), **choices),
        format,
        layout=Layout.BULLETS if options.bullets else Layout.PARAGRAPHS,
        measures=bool(options.measures or options.reference or options.keywords),
        overrides=frozenset((*reading, *choices)),
        password=options.password,
        piped=_piped() if STANDARD_INPUT in options.files else b"",
    )


def format_from(options: Namespace) -> str:
    """The format that was named, or else the one that the output's extension stands for."""
    if options.format or options.each:
        return options.format or "text"
    extension = PurePath(options.output or "").suffix.lower() or ".txt"
    if extension == ".pdf":
        return "original"
    return next((one.id for one in WRITERS.values() if one.extension == extension), "text")


def _piped() -> bytes:
    """At most one byte past the limit, which is enough for the reader to refuse it."""
    return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)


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
