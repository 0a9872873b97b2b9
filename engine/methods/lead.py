"""The opening: document order, and with several documents each one's next sentence in turn."""

import numpy as np

from engine.analysis import Analysis
from engine.messages import Message
from engine.progress import Progress
from engine.ranking import Contribution, Ranking
from engine.statistics.placement import places_within


def rank(analysis: Analysis, progress: Progress) -> Ranking:
    position = places_within(analysis.row_documents)
    scores = 1 / (1 + position)
    reason = Contribution(Message("comes early"), scores)
    return Ranking(np.argsort(position, kind="stable"), scores, (reason,))
