"""Every ranked sentence with its score and the reasons for it, then the measures."""

import csv
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import chain

from engine.measures import MEASURES
from engine.messages import Message
from engine.progress import Progress
from engine.writers.contents import DIRECTIONS, names
from engine.writers.export import Export, Written

Cell = str | float | Message | None

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not take the file for UTF-8
FORMULA_OPENINGS = tuple("=+-@＝＋－＠")
COLUMNS = (
    Message("Source"),
    Message("Page"),
    Message("Number"),
    Message("Rank"),
    Message("In the summary"),
    Message("Words"),
    Message("Sentence"),
    Message("Score"),
)


def write(export: Export, progress: Progress) -> Written:
    file = StringIO()
    file.write(BYTE_ORDER_MARK)
    table = csv.writer(file, delimiter=";" if export.decimal_comma else ",")
    for row in chain(_scores(export, progress), _measures(export)):
        table.writerow([_spelled(cell, export) for cell in row])
    return Written.from_text(file.getvalue())


def _scores(export: Export, progress: Progress) -> Iterator[Sequence[Cell]]:
    summary, steered = export.summary, export.summary.steered
    analysis, reasons = summary.analysis, steered.ranking.contributions
    sources = names(export)
    rows = {sentence: row for row, sentence in enumerate(analysis.candidates.tolist())}
    listed = ((steered.ranks > 0) | summary.selected).nonzero()[0].tolist()
    yield (*COLUMNS, *(reason.name for reason in reasons))
    for number, sentence in enumerate(progress.over(listed), 1):
        row = rows.get(sentence)
        yield (
            sources[analysis.document_of[sentence]],
            analysis.page_of(sentence),
            number,
            int(steered.ranks[sentence]) or None,
            int(summary.selected[sentence]),
            int(analysis.all_lengths[sentence]),
            analysis.text_of(sentence),
            None if analysis.set_aside[sentence] else float(steered.scores[sentence]),
            *(None if row is None else float(reason.values[row]) for reason in reasons),
        )


def _measures(export: Export) -> Iterator[Sequence[Cell]]:
    if export.measures:
        yield ()
        yield Message("Measure"), Message("Value"), Message("Direction"), Message("Meaning")
    for id, value in export.measures.items():
        measure = MEASURES[id]
        yield measure.name, value, DIRECTIONS[measure.better], measure.meaning


def _spelled(cell: Cell, export: Export) -> str:
    if cell is None:
        return ""
    if isinstance(cell, int | float):
        return export.localized(f"{cell or 0:.10g}")  # not "-0"
    text = export.translate(cell) if isinstance(cell, Message) else cell
    # A spreadsheet set up for the other delimiter starts a cell after each one of those, too.
    other = "," if export.decimal_comma else ";"
    return other.join(_defused(part, first=not n) for n, part in enumerate(text.split(other)))


def _defused(text: str, first: bool) -> str:
    """An apostrophe makes a cell text. Within a sentence, "1; -2" is harmless and left alone."""
    opening = (text.lstrip() if first else text).lstrip('"')
    return f"'{text}" if opening.startswith(FORMULA_OPENINGS) else text
