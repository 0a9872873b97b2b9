"""The whole way from documents to a summary, for callers that keep nothing in between."""

from collections.abc import Sequence

from engine.analysis import analyse
from engine.document import Document
from engine.methods import METHODS
from engine.progress import Progress
from engine.selection import Summary, marks_in, select
from engine.settings import Settings
from engine.steering import steer


def summarize(documents: Sequence[Document], settings: Settings, progress: Progress) -> Summary:
    analysis = analyse(documents, settings.reading, progress)
    ranking = METHODS[settings.method].rank(analysis, progress)
    steered = steer(analysis, ranking, settings.focus, settings.scope)
    return select(steered, settings.length, marks_in(analysis, documents))
