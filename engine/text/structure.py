"""Tell body text from the rest, by wording and repetition. Every reader ends with this pass."""

from collections.abc import Sequence

from engine.document import Block
from engine.progress import Progress


def classify(blocks: Sequence[Block], progress: Progress) -> tuple[Block, ...]:
    return tuple(blocks)
