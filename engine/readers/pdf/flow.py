"""Follow paragraphs across columns and pages, and past whatever interrupts them."""

from collections import deque
from collections.abc import Iterable

from engine.document import HEADINGS, Kind
from engine.readers.pdf.lines import Paragraph, alike
from engine.readers.pdf.paragraphs import is_full
from engine.readers.pdf.wording import BULLET, LABEL, carries_on, ends_clause, ends_sentence

LOOK_BACK = 12  # paragraphs of the same kind: the text of a figure or a box may come between
FARTHEST = 4  # pages


def link(paragraphs: Iterable[Paragraph]) -> None:
    """Set what each paragraph `follows`."""
    recent: dict[Kind, deque[Paragraph]] = {
        kind: deque(maxlen=LOOK_BACK) for kind in (Kind.BODY, Kind.FOOTNOTE)
    }
    closed: set[Paragraph] = set()
    for paragraph in paragraphs:
        if paragraph.kind in HEADINGS:
            closed.update(recent[Kind.BODY])
        elif paragraph.kind in (Kind.CODE, Kind.TABLE) and recent[Kind.BODY]:
            # A sentence quoted without its formula would say what the author did not.
            if _leads_up_to(recent[Kind.BODY][0], paragraph):
                closed.add(recent[Kind.BODY][0])
        elif paragraph.kind in recent:
            earlier = recent[paragraph.kind]
            for distance, candidate in enumerate(earlier):
                direct = distance == 0 and candidate not in closed
                if _continues(candidate, paragraph, direct):
                    paragraph.follows = candidate
                    del earlier[distance]
                    break
                if candidate.words > 12 and candidate.style == paragraph.style:
                    break
            earlier.appendleft(paragraph)


def _continues(earlier: Paragraph, later: Paragraph, direct: bool) -> bool:
    """`direct` says that no heading, formula or other text of their kind comes between."""
    last, first = earlier.lines[-1], later.lines[0]
    pages = later.page.number - earlier.page.number
    if pages > FARTHEST or not alike(last.style.size, first.style.size, 0.1):
        return False
    broken = pages > 0 or first.baseline < last.baseline - last.style.size
    full = is_full(last, first) and _is_running(earlier)
    if carries_on(first.text):
        if ends_sentence(last.text):
            return direct and broken and full
        return (full and (broken or direct) and not last.text.endswith(";")) or (
            direct and _resumes_after_display(earlier, later)
        )
    if not full or BULLET.match(first.text) or not (broken or _is_far_below(earlier, later)):
        return False
    if ends_clause(last.text):
        flush = last.edge - last.right < 0.3 * last.style.size and len(earlier.lines) > 2
        return direct and broken and flush and _is_unindented(later) and not LABEL.match(first.text)
    if later.kind is Kind.FOOTNOTE and not first.text[0].isalpha():
        return False
    if not _is_running(later) and not ends_sentence(later.text):
        return False
    alike_prose = earlier.style == later.style and earlier.words > 12 and len(earlier.lines) > 1
    return (direct or alike_prose) and not _opens_item(earlier, later)


def _leads_up_to(text: Paragraph, display: Paragraph) -> bool:
    """A listing that floats to the top of a page or column is no part of the sentence it cuts."""
    last = text.lines[-1]
    below = (display.lines[0].baseline - last.baseline) / last.style.size
    return text.page is display.page and 1.2 < below < 4


def _is_running(paragraph: Paragraph) -> bool:
    """A few words alone, as in a figure, fill their line only because nothing wider is near."""
    return paragraph.words > 4 or (paragraph.follows is not None and paragraph.words > 2)


def _is_far_below(earlier: Paragraph, later: Paragraph) -> bool:
    last = earlier.lines[-1]
    gap = later.lines[0].baseline - last.baseline
    return (
        gap > 5 * last.style.size
        and len(earlier.lines) > 1
        and last.edge - last.right < last.style.size
    )


def _resumes_after_display(earlier: Paragraph, later: Paragraph) -> bool:
    """As where a tall sign has broken a line, or a small picture stands in it."""
    return (
        not ends_clause(earlier.text)
        and earlier.words > 2
        and ends_clause(later.text)
        and not LABEL.match(earlier.text)
    )


def _is_unindented(paragraph: Paragraph) -> bool:
    first = paragraph.lines[0]
    return (
        len(paragraph.lines) > 1
        and abs(first.left - paragraph.lines[1].left) < 0.3 * first.style.size
    )


def _opens_item(earlier: Paragraph, later: Paragraph) -> bool:
    """A sentence may go on with a number or an initial, but not in a list or with an indent."""
    first = later.lines[0]
    indented = len(later.lines) > 1 and first.left - later.lines[1].left > 0.6 * first.style.size
    labelled = LABEL.match(first.text) and (LABEL.match(earlier.text) or not _is_unindented(later))
    return indented or bool(labelled)
