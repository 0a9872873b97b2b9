"""The command line."""

import argparse
import json

from engine.pipeline import summarize
from engine.progress import Progress
from engine.readers import read_file
from engine.settings import Settings


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("files", nargs="+")
    parser.add_argument("--each", action="store_true")
    parser.add_argument("--method", default="lead")
    parser.add_argument("--format")
    parser.add_argument("--password")
    options = parser.parse_args(arguments[1:])
    for files in [[file] for file in options.files] if options.each else [options.files]:
        documents = [read_file(file, Progress(), options.password) for file in files]
        summary = summarize(documents, Settings(method=options.method), Progress())
        analysis = summary.analysis
        sentences = [
            {
                "document": int(analysis.document_of[index]),
                "spans": sentence.spans,
                "text": analysis.text_of(index),
                "kind": sentence.kind,
                "rank": int(summary.steered.ranks[index]) or None,
                "selected": bool(summary.selected[index]),
            }
            for index, sentence in enumerate(analysis.sentences)
        ]
        print(
            json.dumps({"documents": [{"text": d.text} for d in documents], "sentences": sentences})
        )
    return 0
