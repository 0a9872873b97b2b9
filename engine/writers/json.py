"""Every piece of the text with its rank and score, as one line of JSON."""

import json
from collections.abc import Iterator
from math import isfinite
from typing import Any

from engine.progress import Progress
from engine.selection import Summary
from engine.writers.export import Export, Written

_json = json.JSONEncoder(ensure_ascii=False).encode


def write(export: Export, progress: Progress) -> Written:
    summary, analysis = export.summary, export.summary.analysis
    documents = [
        _json({"source": document.source, "language": language.code, "text": document.text})
        for document, language in zip(analysis.documents, analysis.languages, strict=True)
    ]
    # One call for all of a novel's sentences would hold up the window.
    sentences = [_json(sentence) for sentence in _sentences(summary, progress)]
    members = {
        "method": _json(export.method),
        "documents": f"[{', '.join(documents)}]",
        "sentences": f"[{', '.join(sentences)}]",
        "notes": _json([export.translate(note) for note in summary.notes]),
        "measures": _json(dict(export.measures)),
    }
    return _line("{" + ", ".join(f'"{key}": {value}' for key, value in members.items()) + "}")


def _line(text: str) -> Written:
    """JSON lets these three stand unescaped, but many programs end a line at them."""
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return Written.from_text(f"{text}\n")


def _sentences(summary: Summary, progress: Progress) -> Iterator[dict[str, Any]]:
    analysis = summary.analysis
    documents, selected = analysis.document_of.tolist(), summary.selected.tolist()
    ranks, scores = summary.steered.ranks.tolist(), summary.steered.scores.tolist()
    for index, sentence in enumerate(progress.over(analysis.sentences)):
        yield {
            "document": documents[index],
            "spans": sentence.spans,
            "text": analysis.text_of(index),
            "kind": sentence.kind,
            "page": analysis.page_of(index),
            "rank": ranks[index] or None,
            "score": scores[index] if isfinite(scores[index]) else None,
            "selected": selected[index],
        }
