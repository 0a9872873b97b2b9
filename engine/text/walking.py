"""Go through a document's blocks and give them kinds."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from engine.document import Block, Kind
from engine.progress import Progress

BATCH = 500


def numbered(blocks: Sequence[Block], progress: Progress) -> Iterator[tuple[int, Block]]:
    """As `enumerate(blocks)`, and it can be cancelled without the cost of a step for each."""
    starts = progress.over(range(0, len(blocks), BATCH))
    return chain.from_iterable(enumerate(blocks[at : at + BATCH], at) for at in starts)


def mark_body(blocks: list[Block], indexes: Iterable[int], kind: Kind) -> None:
    """Give a kind to those of the blocks that have none but body."""
    for index in indexes:
        if blocks[index].kind is Kind.BODY:
            blocks[index] = blocks[index]._replace(kind=kind)
