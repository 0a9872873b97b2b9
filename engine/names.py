"""What documents are called, in the window and in exports."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import PurePath

from engine.document import Document
from engine.messages import Message


def source_names(documents: Sequence[Document]) -> list[str | Message]:
    """What to call each document: its file's name, with as many folders as tell it from others."""
    paths = {d.source: PurePath(d.source).parts for d in documents if d.source not in ("", "-")}
    names: dict[str, str] = {}
    for _, group in groupby(sorted(paths, key=lambda s: paths[s][-1:]), lambda s: paths[s][-1:]):
        namesakes = list(group)
        distinct = {paths[source] for source in namesakes}
        kept = 1
        while len({parts[-kept:] for parts in distinct}) < len(distinct):
            kept += 1
        names |= {source: str(PurePath(*paths[source][-kept:])) for source in namesakes}
    return [
        names.get(document.source) or Message("Text {number}", number=number)
        for number, document in enumerate(documents, 1)
    ]
