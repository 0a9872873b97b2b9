"""The commands and their options."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from engine import __version__
from engine.methods import METHODS
from engine.settings import Length, Settings, Unit
from engine.text.languages import LANGUAGES
from engine.writers import WRITERS

PERCENT_UNITS = {"words": Unit.PERCENT_OF_WORDS, "sentences": Unit.PERCENT_OF_SENTENCES}


def parse(arguments: list[str]) -> Namespace:
    parser = ArgumentParser(prog="skimlight")
    parser.add_argument("--version", action="version", version=f"Skimlight {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("methods", help="list the methods")
    add = commands.add_parser("summarize", help="summarize files").add_argument
    add("files", nargs="+", metavar="FILE")
    add("--each", action="store_true")
    add("--method", choices=METHODS, metavar="ID")
    add("--percent", type=float)
    add("--unit", choices=PERCENT_UNITS)
    add("--sentences", type=int)
    add("--words", type=int)
    add("--language", choices=LANGUAGES)
    add("--password")
    add("--focus")
    add("--synonyms", action="store_true")
    add("--format", choices=WRITERS, default="text")
    return parser.parse_args(arguments)


def settings_from(options: Namespace) -> Settings:
    base = Settings()
    length = Length(options.percent or 20, PERCENT_UNITS[options.unit or "words"])
    if options.sentences:
        length = Length(options.sentences, Unit.SENTENCES)
    if options.words:
        length = Length(options.words, Unit.WORDS)
    return replace(
        base,
        reading=base.reading._replace(language=options.language, synonyms=options.synonyms),
        method=options.method or (base.method if base.method in METHODS else "lead"),
        focus=options.focus or "",
        length=length,
    )
