"""Speakers' names in a transcript or play, which go on a line of their own above each turn."""

import re
from collections import Counter
from itertools import pairwise

from engine.document import HEADINGS, Block, Kind
from engine.progress import Progress
from engine.text.markers import TIME, speaker_label
from engine.text.walking import numbered

FEWEST_TURNS = 4
LONGEST_LABEL = 150
BLOCKS_PER_TURN = 6  # at most; labels that are further apart are remarks in a manual
# As plays print them, "HAMLET. Who is there?", and as recorders do, "Anna Voss  0:12".
IN_PLAY = re.compile(r"(?P<name>[A-ZА-Я]{4,20}(?: [A-ZА-Я]{2,20})?)\.(?:\s+|$)")
TIMED = re.compile(rf"(?P<name>[A-ZА-Я][\w.'’-]{{1,24}}(?: [A-ZА-Я\d][\w.'’-]*){{0,3}}) +{TIME}$")
REMARKS = re.compile(
    r"notes?|sources?|warning|caution|important|tip|examples?|forward|reverse|https?"
    r"|примечание|источник|внимание|пример|ескерту",
    re.IGNORECASE,
)


def mark_speakers(blocks: list[Block], progress: Progress) -> None:
    labels = {
        index: found
        for index, block in numbered(blocks, progress)
        if (found := _label(block.text))
        and block.kind in (Kind.BODY, *HEADINGS)
        and not (index and is_speaker(blocks[index - 1]))
    }
    turns = Counter(found["name"] for found in labels.values())
    regular = [index for index, found in labels.items() if turns[found["name"]] > 1]
    changes = sum(labels[a]["name"] != labels[b]["name"] for a, b in pairwise(regular))
    if len(regular) < FEWEST_TURNS or changes < 2:
        return
    if len(regular) * BLOCKS_PER_TURN < regular[-1] - regular[0]:
        return
    parted = []
    for index, block in numbered(blocks, progress):
        found = labels.get(index)
        if (
            found
            and block.kind is Kind.BODY
            and (turns[found["name"]] > 1 or _could_speak_once(found))
        ):
            parted += _parted(block, found)
        else:
            parted.append(block)
    blocks[:] = parted


def is_speaker(block: Block) -> bool:
    return bool(speaker_in(block))


def speaker_in(block: Block) -> str:
    """The name, if the block is the line above a turn."""
    found = block.kind is Kind.FURNITURE and _label(block.text)
    return found["name"] if found and found.end() == len(block.text) else ""


def _label(text: str) -> re.Match[str] | None:
    if ":" in text[:LONGEST_LABEL]:
        found = speaker_label(text) or TIMED.match(text, 0, LONGEST_LABEL)
        if found and not REMARKS.fullmatch(found["name"]):
            return found
    return IN_PLAY.match(text)


def _could_speak_once(label: re.Match[str]) -> bool:
    """Not a heading such as "PROLOGUE." or "Agenda:", which has nothing said after it."""
    return label.re is TIMED or (label.re is not IN_PLAY and label.end() < len(label.string))


def _parted(block: Block, label: re.Match[str]) -> list[Block]:
    block = block._replace(continues=False)
    name = block.cut(0, len(label[0].rstrip()))._replace(kind=Kind.FURNITURE)
    turn = block.cut(label.end(), len(block.text))
    return [name, turn] if turn.text else [name]
