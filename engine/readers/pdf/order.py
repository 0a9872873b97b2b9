"""Reading order: cut the page into columns and bands, and read them in turn (an XY cut).

What is cut is not lines but stacks of lines that were drawn one under another. So a ragged margin
opens no gutter, and where no cut is possible the order of drawing still gives whole paragraphs.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.readers.pdf.geometry import overlap
from engine.readers.pdf.lines import Line, alike

DEEPEST = 8
Interval = tuple[float, float]


class Stack(NamedTuple):
    number: int
    across: Interval
    down: Interval
    lines: list[Line]


def in_reading_order(lines: list[Line]) -> list[Line]:
    """The lines, each with its `stack` and its `edge`."""
    ordered: list[Line] = []
    for column in _columns(list(_stacks(lines)), DEEPEST):
        column_lines = [line for stack in column for line in stack.lines]
        edge = max([line.right for line in column_lines])
        # Stacked anew, since the page may have been drawn straight across its columns.
        for stack in _stacks(column_lines):
            number = len(ordered)
            for line in stack.lines:
                line.stack, line.edge = number, edge
            ordered += stack.lines
    return ordered


def is_under(upper: Line, lower: Line) -> bool:
    """Whether one line could be the next of another, even in double spacing."""
    size = max(upper.style.size, lower.style.size)
    return (
        0.5 * size < lower.baseline - upper.baseline < 2.7 * size
        and lower.left < upper.right + 3 * size
        and upper.left < lower.right + 3 * size
    )


def _stacks(lines: list[Line]) -> Iterator[Stack]:
    start = 0
    for end in range(1, len(lines) + 1):
        if end == len(lines) or not _stacks_on(lines[end - 1], lines[end]):
            run = lines[start:end]
            left, right = min([line.left for line in run]), max([line.right for line in run])
            # Trimmed a little, since an overfull line or a tall letter should not block a cut.
            slack = min(0.3 * run[0].style.size, (right - left) / 3)
            down = (run[0].top + slack, run[-1].baseline)
            yield Stack(start, (left + slack, right - slack), down, run)
            start = end


def _stacks_on(upper: Line, lower: Line) -> bool:
    return is_under(upper, lower) and alike(upper.style.size, lower.style.size, 0.15)


def _columns(stacks: list[Stack], depth: int) -> Iterator[list[Stack]]:
    """Runs of stacks that are read straight down."""
    single: list[Stack] = []
    for section in _sections(stacks):
        sides = _clusters(section, across=True)
        if len(sides) > 1 and depth:
            if single:
                yield single
                single = []
            for side in sides:
                yield from _columns(side, depth - 1)
        else:
            single += sorted(section, key=lambda stack: stack.number)
    if single:
        yield single


def _sections(stacks: list[Stack]) -> list[list[Stack]]:
    """Bands from top to bottom, with those that share a gutter put together."""
    sections: list[list[Stack]] = []
    columns: list[Interval] = []
    for band in _clusters(stacks, across=False):
        own = _merged([stack.across for stack in band])
        together = _merged(columns + own)
        if len(columns) > 1 and len(together) > 1 and not _starts_anew(sections[-1], band, own):
            sections[-1] += band
            columns = together
            continue
        sections.append(_take_headings(sections[-1], band) + band if len(columns) > 1 else band)
        columns = own
        # One column may start higher than the other, which has a picture at its top.
        while len(own) > 1 and len(sections) > 1 and _fits_a_column(sections[-2], own):
            sections[-2:] = [sections[-2] + sections[-1]]
    return sections


def _starts_anew(section: list[Stack], band: list[Stack], columns: list[Interval]) -> bool:
    """Columns under a wide picture are read after all those above it if they are drawn so."""
    first = min(band, key=lambda stack: stack.down)
    if len(columns) < 2 or first.down[0] - section[-1].down[1] < 5 * first.lines[0].style.size:
        return False
    drawn_later = min(stack.number for stack in band) > max(stack.number for stack in section)
    return drawn_later and any(len(stack.lines) > 1 for stack in band)


def _take_headings(section: list[Stack], band: list[Stack]) -> list[Stack]:
    """Single lines under some columns may fit them, and yet be much nearer to what comes next."""
    *upper, last = _clusters(section, across=False)
    if not upper or any(len(stack.lines) > 1 for stack in last):
        return []
    if _gap(upper[-1], last) < 2 * _gap(last, band):
        return []
    del section[-len(last) :]
    return last


def _gap(upper: list[Stack], lower: list[Stack]) -> float:
    return min(stack.down[0] for stack in lower) - max(stack.down[1] for stack in upper)


def _fits_a_column(section: list[Stack], columns: list[Interval]) -> bool:
    """Whether some stacks stand over just one column, as its text or flush with a later one."""
    span = min(stack.across[0] for stack in section), max(stack.across[1] for stack in section)
    under = [column for column in columns if overlap(*span, *column) > 0]
    if len(under) != 1:
        return False
    flush = under[0] != columns[0] and abs(span[0] - under[0][0]) < 3
    return flush or any(len(stack.lines) > 1 for stack in section)


def _clusters(stacks: list[Stack], across: bool) -> list[list[Stack]]:
    """The groups that white space divides, side by side or one above another."""
    axis = 1 if across else 2
    groups: list[list[Stack]] = []
    reach = float("-inf")
    for stack in sorted(stacks, key=lambda stack: stack[axis]):
        start, end = stack.across if across else stack.down
        if start > reach or not groups:
            groups.append([])
        groups[-1].append(stack)
        reach = max(reach, end)
    return groups


def _merged(intervals: list[Interval]) -> list[Interval]:
    merged: list[Interval] = []
    for start, end in sorted(intervals):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
