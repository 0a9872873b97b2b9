"""Group a page's lines into paragraphs, by spacing, indents, fonts and where lines stop short."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import groupby, pairwise
from operator import attrgetter

from engine.readers.pdf.lines import Line, Page, Paragraph, alike
from engine.readers.pdf.order import is_under
from engine.readers.pdf.wording import (
    BULLET,
    LABEL,
    NOTE_MARK,
    carries_on,
    ends_clause,
    ends_sentence,
    without_label,
)
from engine.text.characters import UNSPACED
from engine.text.furniture import CAPTION

LEADER = re.compile(r"(?:[.·…] ?){4}\s?(?:\d{1,4}|[ivxIVX]{1,5})$")
NUMBER_CELL = re.compile(r"\t\W{0,2}\d")
INITIAL = re.compile(r"[A-ZА-Я]\. ")
PLAIN_WORD = re.compile(r"[^\W\d]{2}")


def line_spacings(pages: Iterable[Page], fewest: int = 1) -> dict[float, float]:
    """For each size of type, the usual distance between two lines of one sentence."""
    steps: defaultdict[float, Counter[float]] = defaultdict(Counter)
    for page in pages:
        for upper, lower in pairwise(page.lines):
            if upper.stack == lower.stack and lower.text[0].islower():
                steps[lower.style.size][round(lower.baseline - upper.baseline)] += 1
    usual = {size: counts.most_common(1)[0] for size, counts in steps.items()}
    return {size: step for size, (step, count) in usual.items() if count >= fewest}


def paragraphs_of(page: Page, spacings: Mapping[float, float]) -> list[Paragraph]:
    """`page.lines` are in reading order. The page's own spacings go before the document's."""
    spacings = {**spacings, **line_spacings([page], fewest=5)}
    for _, stack in groupby(page.lines, attrgetter("stack")):
        lines = list(stack)
        _narrow_edges(lines)
        _close_justified_gaps(lines)
        _close_tabs_in_prose(lines)
    groups: list[list[Line]] = []
    for line in page.lines:
        if groups and _belongs(groups[-1], line, spacings):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [Paragraph(lines, page) for lines in groups]


def is_full(line: Line, following: Line) -> bool:
    """Whether a line ended because the next word would not fit."""
    if line.edge - line.right < line.style.size:
        return True
    word = "x" if UNSPACED.match(following.text) else following.text[:60].split(maxsplit=1)[0]
    letter = (following.right - following.left) / len(following.text)
    return line.edge - line.right < (len(word) + 2) * letter * 1.2


def is_table_row(text: str) -> bool:
    """The wide spaces of a justified line, or those after a label, make no table."""
    if "\t" not in text:
        return False
    cells = without_label(text).split("\t")
    loose_words = sum(" " not in c and c[:1].islower() and bool(PLAIN_WORD.match(c)) for c in cells)
    after_stop = len(cells) == 2 and ends_clause(cells[0]) and " " in cells[1]
    return len(cells) > 1 and loose_words < max(2, len(cells) / 2) and not after_stop


def _narrow_edges(stack: list[Line]) -> None:
    """A quotation, a box or text beside a picture has a margin of its own, seen where it wraps."""
    for index, line in enumerate(stack):
        if line.edge - line.right > line.style.size:
            near = stack[max(0, index - 3) : index + 4]
            if any(carries_on(other.text) for other in near[1:]):
                justified = sum([abs(other.right - line.right) < 0.5 for other in near]) > 2
                line.edge = line.right if justified else max([other.right for other in near])


def _close_justified_gaps(stack: list[Line]) -> None:
    """In a narrow column, a line may be stretched until every space looks like a gap in a table."""
    stretched = [line for line in stack if "\t" in line.text and _could_be_stretched(line.text)]
    if stretched:
        margins = Counter(round(line.right) for line in stack if "\t" not in line.text)
        for line in stretched:
            if sum(margins[round(line.right) + near] for near in (-1, 0, 1)) >= 2:
                line.text = line.text.replace("\t", " ")


def _close_tabs_in_prose(stack: list[Line]) -> None:
    """A line with a wide gap is no row of a table if its sentence runs on right across the next."""
    for line, below in pairwise(stack):
        if "\t" in line.text and "\t" not in below.text and not ends_clause(line.text):
            across = (
                below.left < line.left + 1 and below.right > 0.25 * line.left + 0.75 * line.right
            )
            worded = line.text.rpartition("\t")[2].count(" ") > 4 and below.text.count(" ") > 6
            if across and worded and is_full(line, below) and not LABEL.match(below.text):
                line.text = line.text.replace("\t", " ")


def _could_be_stretched(text: str) -> bool:
    return text.count(" ") <= 1 or (text.count(" ") <= 4 and not NUMBER_CELL.search(text))


def _belongs(lines: list[Line], line: Line, spacings: Mapping[float, float]) -> bool:
    last = lines[-1]
    if last.stack != line.stack and not is_under(last, line):
        return False
    size, step = line.style.size, line.baseline - last.baseline
    usual = last.baseline - lines[-2].baseline if len(lines) > 1 else spacings.get(size, 1.3 * size)
    full, stopped = is_full(last, line), ends_clause(last.text)
    wraps = full and not stopped
    if not alike(last.style.size, size) and not (
        wraps and step < 1.15 * usual and _may_differ(last, line)
    ):
        return False
    if wraps and carries_on(line.text):
        near = step < 1.5 * usual or len(lines) == 1
        return near and not (is_table_row(line.text) and is_table_row(last.text))
    if step > usual + 0.25 * size or _stands_alone(last, line):
        return False
    if _opens(lines, line, full, stopped) or _changes_weight(lines, line, full):
        return False
    if _is_centred_under(last, line) and not stopped:
        return full or line.style.bold or line.text.isupper() or carries_on(line.text)
    if not full:
        return carries_on(line.text) and not stopped
    return not _indent_changes(lines, line, stopped)


def _may_differ(last: Line, line: Line) -> bool:
    """Capitals and code may have sizes of their own in a sentence; a footnote is not in it."""
    smaller = min(last, line, key=lambda one: one.style.size)
    tolerance = 0.25 if carries_on(line.text) or smaller.text.isupper() else 0.1
    return alike(last.style.size, line.style.size, tolerance) and not NOTE_MARK.match(line.text)


def _stands_alone(last: Line, line: Line) -> bool:
    """Each row of a table and each entry in the contents is a paragraph."""
    if is_table_row(line.text) or LEADER.search(last.text[-20:]):
        return True
    return is_table_row(last.text) and not carries_on(line.text)


def _opens(lines: list[Line], line: Line, full: bool, stopped: bool) -> bool:
    """Whether a line begins a list item, a note or a caption."""
    text = line.text
    if BULLET.match(text) and text[0] not in "–—−-":
        return True
    if full and INITIAL.match(text):
        return False
    first = lines[0]
    sibling = len(lines) == 1 and abs(line.left - first.left) < 1 and LABEL.match(first.text)
    if full and not stopped and not sibling:
        return False
    return bool(LABEL.match(text) or NOTE_MARK.match(text) or CAPTION.match(text))


def _changes_weight(lines: list[Line], line: Line, full: bool) -> bool:
    """A heading or listing starts or ends. A line of bold words inside a sentence is neither."""
    last = lines[-1]
    if last.style[2:] == line.style[2:]:
        return False
    if ends_sentence(last.text) or not full:
        return not carries_on(line.text) or line.style.fixed_width
    return all(above.style.bold for above in lines[-4:]) and line.text[0].isupper()


def _is_centred_under(upper: Line, lower: Line) -> bool:
    size = lower.style.size
    off_centre = abs(upper.left + upper.right - lower.left - lower.right) / 2
    return off_centre < 0.4 * size and abs(upper.left - lower.left) > 0.5 * size


def _indent_changes(lines: list[Line], line: Line, stopped: bool) -> bool:
    """The first line may be indented or hang out; the rest keep one margin."""
    shift = (line.left - lines[-1].left) / line.style.size
    if abs(shift) < 0.6:
        return False
    if len(lines) == 1:
        return shift > 0 and stopped and not LABEL.match(lines[0].text)
    return stopped or bool(LABEL.match(line.text))
