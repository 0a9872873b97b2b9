"""Why a sentence stands where it does in a ranking."""

from typing import NamedTuple

import numpy as np

from engine.messages import Message
from engine.selection import Summary


class Reason(NamedTuple):
    """`strength` is from -1 to 1, against the strongest case of the same reason in the text."""

    name: Message
    strength: float


def reasons(summary: Summary, sentence: int) -> list[Reason]:
    """The method's contributions that are not nil, strongest first."""
    candidates = summary.analysis.candidates
    row = int(np.searchsorted(candidates, sentence))
    if row == len(candidates) or candidates[row] != sentence:
        return []
    found = [
        Reason(name, float(values[row] / np.abs(values).max()))
        for name, values in summary.steered.ranking.contributions
        if values[row]
    ]
    return sorted(found, key=lambda reason: -reason.strength)


def circumstances(summary: Summary, sentence: int) -> list[Message]:
    """What bears on a sentence besides its score."""
    analysis, steered = summary.analysis, summary.steered
    needed_by = np.flatnonzero(steered.needs == sentence)
    cases = (
        (sentence in summary.marks.kept, Message("You chose to keep it.")),
        (sentence in summary.marks.dropped, Message("You chose to drop it.")),
        (
            analysis.set_aside[sentence],
            Message("It is not body text, so it is picked only if you keep it."),
        ),
        (
            not analysis.set_aside[sentence] and not steered.ranks[sentence],
            Message("It lies outside the part that is summarized."),
        ),
        (sentence in analysis.repeats, Message("It repeats an earlier sentence.")),
        (steered.focused[sentence], Message("It holds your focus words.")),
        (summary.selected[needed_by].any(), Message("The next sentence needs it to make sense.")),
    )
    return [message for applies, message in cases if applies]
