"""Set aside what stands in the margins: running heads and feet, page numbers and line numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.progress import Progress
from engine.readers.pdf.lines import Line, Page, Style
from engine.readers.pdf.wording import carries_on, ends_sentence
from engine.text.pages import PAGE_NUMBER

MARGIN = 0.2  # of the page's height
ROWS = 4
MANY_PAGES = 10
NO_NUMBERS = str.maketrans("", "", "0123456789 \t.,|-–—")
ROMAN = re.compile("[ivx]{1,7}|[IVX]{1,7}")


class Row(NamedTuple):
    """Lines at one height in a margin. It is `apart` if white space divides it from the next."""

    lines: list[Line]
    height: int
    wording: str
    apart: bool


def set_aside(pages: Sequence[Page], body: Style, progress: Progress) -> None:
    margins = [
        (page, list(_rows(page, from_top)))
        for page in progress.over(pages)
        for from_top in (True, False)
    ]
    counts = Counter(
        key for _, rows in margins for key in {(row.wording, row.height) for row in rows}
    )

    def repeats(row: Row) -> bool:
        reach = 5 if row.apart and len(row.wording) > 8 else 1  # scanned pages never lie alike
        count = sum([counts[row.wording, row.height + near] for near in range(-reach, reach + 1)])
        if max(line.style.size for line in row.lines) > 1.25 * body.size:
            return count > max(2, len(pages) / 2)  # or it is the title of a chapter or some slides
        if row.apart and not (carries_on(row.lines[0].text) and ends_sentence(row.lines[-1].text)):
            return count >= (2 if len(pages) < 8 else 3)
        return count >= max(3 if len(pages) > 2 else 2, min(len(pages) / 3, MANY_PAGES))

    # A running head that names its section changes too often to repeat, but keeps its place.
    places = Counter(row.height for _, rows in margins for row in rows if repeats(row))
    used = Counter(row.height for _, rows in margins for row in rows)
    crowded = Counter(row.height for _, rows in margins for row in rows if not row.apart)
    for page, rows in progress.over(margins):
        found = []
        for row in rows:
            in_place = places[row.height] >= max(3, 2 * crowded[row.height], used[row.height] / 3)
            if not (repeats(row) or _is_marginal(row, page, body, in_place)):
                break
            found.append(row)
        # Rows that repeat on and on are the text itself, as in a letter sent to many people.
        if len(found) == len(rows) > 1:
            while found and not found[-1].apart:
                found.pop()
        _move(page, [line for row in found for line in row.lines])


def set_aside_page_numbers(pages: Sequence[Page]) -> None:
    """On slides they may stand anywhere, but always at one height and in step with the pages."""
    found = defaultdict(list)
    for page in pages:
        for line in page.lines:
            if len(line.text) < 5 and line.text.isdecimal():
                found[round(line.baseline), int(line.text) - page.number].append((page, line))
    for places in found.values():
        if len({page.number for page, _ in places}) >= max(3, len(pages) / 3):
            for page, line in places:
                _move(page, [line])


def set_aside_line_numbers(page: Page) -> None:
    """Manuscripts and court papers number their lines, left of everything else on the page."""
    numbers = [line for line in page.lines if len(line.text) < 5 and line.text.isdecimal()]
    text = [line for line in page.lines if len(line.text) > 30]
    if len(numbers) < 4 or len(text) < 3:
        return
    left, right = min(line.left for line in text), max(line.right for line in text)
    numbers = [line for line in numbers if line.right < left or line.left > right]
    steps = [int(b.text) - int(a.text) for a, b in pairwise(numbers)]
    if any(steps.count(n) >= max(3, 0.8 * len(steps), 0.6 * len(text) / n) for n in (1, 5)):
        _move(page, numbers)


def _rows(page: Page, from_top: bool) -> Iterator[Row]:
    """The outermost rows of the top or bottom margin, from the edge inwards."""
    edge = page.bounds[1 if from_top else 3]
    lines = sorted(page.lines, key=lambda line: line.baseline, reverse=not from_top)
    rows: defaultdict[float, list[Line]] = defaultdict(list)
    steps = sorted([b.baseline - a.baseline for a, b in pairwise(page.lines)])
    spacing = steps[len(steps) // 2] if len(steps) > 8 else 0.0
    level = float("inf")
    for line in lines:
        if abs(line.baseline - level) > 0.5 * line.style.size:
            if len(rows) > ROWS:
                break
            level = line.baseline
        rows[level].append(line)
    for level, inner in list(pairwise([*rows, float("inf")]))[:ROWS]:
        if MARGIN < page.depth(level) < 1 - MARGIN or (page.depth(level) < 0.5) != from_top:
            return
        wording = "".join(sorted([line.text for line in rows[level]])).translate(NO_NUMBERS)
        apart = abs(inner - level) > max(1.7 * rows[level][0].style.size, 1.1 * spacing)
        yield Row(rows[level], round((level - edge) / 4), wording, apart)


def _is_marginal(row: Row, page: Page, body: Style, in_place: bool) -> bool:
    """A row that does not repeat is known by a page number, or by small print near the edge."""
    size = max(line.style.size for line in row.lines)
    cells = [cell for line in row.lines for cell in line.text.split("\t")]
    if size > 1.25 * body.size:
        return False
    if len(cells) == 1 and (PAGE_NUMBER.fullmatch(cells[0][:30]) or ROMAN.fullmatch(cells[0])):
        return True
    if not row.apart or any(carries_on(cell) and ends_sentence(cell) for cell in cells):
        return False
    depth = page.depth(row.lines[0].baseline)
    from_edge = min(depth, 1 - depth)
    numbered = str(page.number + 1) in (cells[0], cells[-1]) and not row.lines[0].style.bold
    if numbered and from_edge < 0.15 and (depth < 0.5 or len(cells[-1]) < 60):
        return len(cells) == 2 or from_edge < 0.08
    return in_place or (from_edge < 0.08 and size < 0.92 * body.size)


def _move(page: Page, lines: list[Line]) -> None:
    moved = set(map(id, lines))
    page.furniture += lines
    page.lines = [line for line in page.lines if id(line) not in moved]
