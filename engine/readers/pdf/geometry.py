"""Boxes in a page's own space, where y runs up, and as they are read, where y runs down.

`turns` counts the clockwise quarter turns that make a page, or some text on it, upright.
"""

from engine.document import Box


def upright(box: Box, turns: int) -> Box:
    """From (left, bottom, right, top) in the page's space to (left, top, right, bottom) as read.

    This is a reflection, so it also takes a box back again.
    """
    left, bottom, right, top = box
    if turns == 0:
        return left, -top, right, -bottom
    if turns == 1:
        return bottom, left, top, right
    if turns == 2:
        return -right, bottom, -left, top
    return -top, -right, -bottom, -left


def union(one: Box, other: Box) -> Box:
    return (
        min(one[0], other[0]),
        min(one[1], other[1]),
        max(one[2], other[2]),
        max(one[3], other[3]),
    )


def overlap(start: float, end: float, other_start: float, other_end: float) -> float:
    """The length that two intervals share; the gap between them if negative."""
    return min(end, other_end) - max(start, other_start)
