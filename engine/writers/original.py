"""A copy of the reader's own PDF or Word file, with the highlights in it."""

from hashlib import sha256
from importlib import import_module

from engine.messages import Message
from engine.progress import Progress
from engine.work.originals import changed_original
from engine.writers import WRITERS
from engine.writers.contents import picked_spans
from engine.writers.export import Export, Written


def write(export: Export, progress: Progress) -> Written:
    document = export.summary.analysis.documents[export.document]
    if refusal := WRITERS["original"].refusal(document):
        raise refusal
    if sha256(export.original).hexdigest() != document.digest:
        raise changed_original(document.source)
    highlighter = import_module(f"engine.writers.{document.format}_highlights")
    sentences = picked_spans(export)[export.document]
    data, unplaced = highlighter.highlight(
        export.original, document, sentences, progress, export.password
    )
    note = Message(
        "Highlights that could not be placed in the original: {count} of {total}.",
        count=unplaced,
        total=len(sentences),
    )
    return Written(data, (note,) if unplaced else ())
