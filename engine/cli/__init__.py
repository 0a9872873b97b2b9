"""The command line."""

import json
import sys

from engine.cli.arguments import parse, settings_from
from engine.messages import SkimlightError
from engine.methods import METHODS
from engine.progress import Progress
from engine.readers import read_file, read_source
from engine.readers.source import Source
from engine.writers import WRITERS, Export


def main(arguments: list[str]) -> int:
    options = parse(arguments)
    if options.command == "methods":
        for method in METHODS.values():
            print(f"{method.id:16} {method.name}. {method.use}")
        return 0

    from engine.pipeline import summarize

    status, settings, progress = 0, settings_from(options), Progress()
    for files in [[file] for file in options.files] if options.each else [options.files]:
        try:
            documents = [
                read_source(Source("-", sys.stdin.buffer.read(), options.password), progress)
                if file == "-"
                else read_file(file, progress, options.password)
                for file in files
            ]
            export = Export(summarize(documents, settings, progress), settings.method)
            sys.stdout.buffer.write(WRITERS[options.format].write(export, progress).data)
        except SkimlightError as error:
            status = 1
            print(error, file=sys.stderr)
            if options.each and options.format == "json":
                line = json.dumps({"source": files[0], "error": str(error)})
                sys.stdout.buffer.write(f"{line}\n".encode())
    return status
