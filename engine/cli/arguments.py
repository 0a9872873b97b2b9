"""The commands and their options."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from glob import glob

from engine import __version__
from engine.messages import SkimlightError
from engine.methods import METHODS
from engine.settings import Settings
from engine.text.languages import LANGUAGES, language_of
from engine.writers import WRITERS

LARGEST_COUNT = 10**9


def parse(arguments: list[str]) -> Namespace:
    """Wrong usage ends the program with status 2. `refuse(reason)` on the result does the same."""
    parser = ArgumentParser(
        prog="skimlight",
        usage="skimlight [FILE...]\n       skimlight COMMAND ...",
        description="See the sentences that matter. With no command, the window opens.",
    )
    parser.add_argument("--version", action="version", version=f"Skimlight {__version__}")
    commands = parser.add_subparsers(
        title="commands", dest="command", required=True, metavar="COMMAND", prog="skimlight"
    )
    commands.add_parser("methods", help="list the methods, each with its id first")
    commands.add_parser("self-test", help="check that every part of this copy works")
    summarize = commands.add_parser(
        "summarize",
        help="summarize files or folders",
        usage="skimlight summarize [options] FILE...",
        description="Several files give one joint summary, unless --each is given.",
    )
    for add_options in (_input, _choice, _length, _evaluation, _output):
        add_options(summarize)
    summarize.set_defaults(refuse=summarize.error)
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    if not {*arguments[:1]} & {*commands.choices, "-h", "--help", "--version"}:
        parser.error(f"start with a command: {', '.join(commands.choices)}")
    if arguments[0] != "summarize":
        return parser.parse_args(arguments)
    # Only a parser without commands lets options stand between files, and it mishandles "--".
    read = summarize.parse_args if "--" in arguments else summarize.parse_intermixed_args
    return _checked(read(arguments[1:], Namespace(command="summarize")))


def _input(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("input").add_argument
    add("files", nargs="+", metavar="FILE", help="a document, a folder, saved work, or - for stdin")
    add("--each", action="store_true", help="one summary for each file")
    add("--password", metavar="TEXT", help="for locked files; a terminal asks if it is left out")
    add(
        "--language",
        type=_language,
        metavar="CODE",
        help=f"default: detected; such as {', '.join(LANGUAGES)}",
    )


def _choice(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("choosing sentences").add_argument
    add(
        "--method",
        type=str.lower,
        choices=METHODS,
        metavar="ID",
        help=f"default: {Settings().method}; `skimlight methods` lists them",
    )
    add("--focus", action="append", metavar="WORDS", help="put sentences with these words first")
    add("--synonyms", action="store_true", default=None, help="count English synonyms as one word")
    add(
        "--include-all",
        action="store_true",
        default=None,
        dest="include_set_aside",
        help="let captions, footnotes, references and the like be picked too",
    )


def _length(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("length (default: 20 percent of the words)")
    add = group.add_mutually_exclusive_group().add_argument
    add("--percent", type=_percentage, metavar="P", help="a share of the text, up to 100")
    add("--sentences", type=_count, metavar="N", help="a number of sentences")
    add("--words", type=_count, metavar="N", help="as near as can be to a number of words")
    group.add_argument("--unit", choices=("words", "sentences"), help="what --percent counts")


def _evaluation(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("measuring").add_argument
    add("--measures", action="store_true", help="add the measures of the summary's quality")
    add("--reference", metavar="FILE", help="also compare with this written summary")
    add("--keywords", metavar="FILE", help="your own list for keyword density, one to a line")


def _output(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("output").add_argument
    add(
        "--format",
        type=str.lower,
        choices=WRITERS,
        metavar="FORMAT",
        help=f"{', '.join(WRITERS)}; default: by the extension of --output, or text",
    )
    add("--bullets", action="store_true", help="one list item for each sentence")
    add("--output", metavar="PATH", help="a file, or with --each a folder; default: stdout")


def _checked(options: Namespace) -> Namespace:
    if options.unit and (options.sentences or options.words):
        options.refuse("--unit goes with --percent, not with --sentences or --words")
    if [*options.files, options.reference, options.keywords].count("-") > 1:
        options.refuse("standard input (-) can be read only once")
    if "" in (*options.files, options.reference, options.keywords, options.output):
        options.refuse("a file's name is empty")
    if options.output == "-":
        options.output = None
    options.files = [path for given in options.files for path in _expanded(given)]
    options.focus = options.focus and ", ".join(options.focus)
    return options


def _expanded(given: str) -> list[str]:
    """Windows' shells leave * and ? to the program. Brackets are common in names, and stay."""
    if os.path.lexists(given):
        return [given]
    return sorted(glob(given.replace("[", "[[]"))) or [given]  # noqa: PTH207 (it may be absolute)


def _language(text: str) -> str:
    try:
        return language_of(text).code
    except SkimlightError as error:
        raise ArgumentTypeError(str(error)) from error


def _percentage(text: str) -> float:
    number = text.removesuffix("%").replace(",", ".")
    return _positive(float, number, 100, f"{text!r} is not a number above 0 and up to 100")


def _count(text: str) -> float:
    return _positive(int, text, LARGEST_COUNT, f"{text!r} is not a whole number from 1 up")


def _positive(read: Callable[[str], float], text: str, most: float, complaint: str) -> float:
    with suppress(ValueError):
        if 0 < (number := read(text)) <= most:
            return number
    raise ArgumentTypeError(complaint)
