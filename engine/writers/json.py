"""Every piece of the text with its rank and score, as one line of JSON."""

import json
from math import isfinite
from typing import Any

from engine.progress import Progress
from engine.selection import Summary
from engine.writers.export import Export, Written


def write(export: Export, progress: Progress) -> Written:
    summary, analysis = export.summary, export.summary.analysis
    report = {
        "method": export.method,
        "documents": [
            {"source": document.source, "language": language.code, "text": document.text}
            for document, language in zip(analysis.documents, analysis.languages, strict=True)
        ],
        "sentences": _sentences(summary, progress),
        "notes": [export.translate(note) for note in summary.notes],
        "measures": {},
    }
    return Written(json.dumps(report, ensure_ascii=False).encode(errors="replace") + b"\n")


def _sentences(summary: Summary, progress: Progress) -> list[dict[str, Any]]:
    analysis = summary.analysis
    documents, selected = analysis.document_of.tolist(), summary.selected.tolist()
    ranks, scores = summary.steered.ranks.tolist(), summary.steered.scores.tolist()
    return [
        {
            "document": documents[index],
            "spans": sentence.spans,
            "text": analysis.text_of(index),
            "kind": sentence.kind,
            "page": analysis.page_of(index),
            "rank": ranks[index] or None,
            "score": scores[index] if isfinite(scores[index]) else None,
            "selected": selected[index],
        }
        for index, sentence in enumerate(progress.over(analysis.sentences))
    ]
