"""Speakers' names in a transcript or play, which go on a line of their own above each turn."""

from collections import Counter
from itertools import pairwise

from engine.document import Block, Kind
from engine.text.markers import SPEAKER

FEWEST_TURNS = 4
LONGEST_LABEL = 150
BLOCKS_PER_TURN = 6  # at most; labels that are further apart are notes or warnings


def with_speakers_apart(blocks: list[Block]) -> list[Block]:
    labels = {
        index: found
        for index, block in enumerate(blocks)
        if ":" in block.text[:LONGEST_LABEL]
        and block.kind is Kind.BODY
        and not (index and is_speaker(blocks[index - 1]))
        and (found := SPEAKER.match(block.text))
        and _is_name(found["name"])
    }
    turns = Counter(found["name"] for found in labels.values())
    regular = [index for index, found in labels.items() if turns[found["name"]] > 1]
    changes = sum(labels[a]["name"] != labels[b]["name"] for a, b in pairwise(regular))
    if (
        len(regular) < FEWEST_TURNS
        or changes < 2
        or len(regular) * BLOCKS_PER_TURN < regular[-1] - regular[0]
    ):
        return blocks
    parted = []
    for index, block in enumerate(blocks):
        if index in labels:
            found = labels[index]
            parted.append(
                block.cut(0, len(found[0].rstrip()))._replace(kind=Kind.FURNITURE, continues=False)
            )
            if found.end() < len(block.text):
                parted.append(block.cut(found.end(), len(block.text))._replace(continues=False))
        else:
            parted.append(block)
    return parted


def is_speaker(block: Block) -> bool:
    return block.kind is Kind.FURNITURE and block.text.endswith(":")


def _is_name(name: str) -> bool:
    words = name.split()
    return len(words) == 1 or not (words[0].islower() or words[-1].islower())
