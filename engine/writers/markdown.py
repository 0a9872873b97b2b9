"""The summary as CommonMark, in which the author's own asterisks and brackets stay text."""

import re

from engine.progress import Progress
from engine.writers.contents import summary_paragraphs
from engine.writers.export import Export, Written
from engine.writers.paragraphs import Paragraph, Role
from engine.writers.text import lines

# With $, | and ~, which popular dialects read as formulas, tables and crossing out.
_INLINE = re.compile(r"[\\`*_\[\]<>#$|~]|&(?=#?\w{1,32};)")
_OPENING = re.compile(r"^(?=[-+=])|^\d{1,9}(?=[.)](?:\s|$))")


def write(export: Export, progress: Progress) -> Written:
    return lines(summary_paragraphs(export, progress), _line)


def _line(paragraph: Paragraph) -> str:
    text = _INLINE.sub(r"\\\g<0>", paragraph.text.strip())
    if paragraph.role is Role.HEADING:
        return f"{'#' * paragraph.level} {text}"
    if paragraph.role is Role.ASIDE:
        return f"*{text}*"
    text = _OPENING.sub(r"\g<0>\\", text, count=1)
    return f"- {text}" if paragraph.role is Role.BULLET else text
