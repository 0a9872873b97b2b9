"""The whole way from documents to a summary, for callers that keep nothing in between."""

from collections.abc import Sequence

from engine.analysis import analyse
from engine.document import Document
from engine.locating import span_indexes
from engine.methods import METHODS
from engine.progress import Progress
from engine.selection import Marks, Summary, marks_in, select
from engine.settings import Settings
from engine.steering import steer


def summarize(documents: Sequence[Document], settings: Settings, progress: Progress) -> Summary:
    analysis = analyse(documents, settings.reading, progress)
    ranking = METHODS[settings.method].rank(analysis, progress)
    steered = steer(analysis, ranking, settings.focus, settings.scope)
    marked = any(document.marks for document in documents)
    marks = marks_in(documents, span_indexes(analysis, progress)) if marked else Marks()
    return select(steered, settings.length, marks)
