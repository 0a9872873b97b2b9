"""Where each row stands in its document, section and paragraph."""

from typing import NamedTuple

import numpy as np

from engine.analysis import Analysis
from engine.arrays import Ints, bounds_of


class Place(NamedTuple):
    """By row, for one way of dividing the text into parts."""

    part: Ints
    rows_before: Ints
    rows_after: Ints
    words_before: Ints
    words: Ints


class Layout(NamedTuple):
    """`headings` gives, by row, the sentence that heads its section, or -1."""

    document: Place
    section: Place
    paragraph: Place
    headings: Ints


def layout_of(analysis: Analysis) -> Layout:
    headings = analysis.section_of[analysis.candidates]
    documents = np.diff(analysis.row_documents, prepend=-1) != 0
    sections = documents | (np.diff(headings, prepend=-1) != 0)
    paragraphs = np.diff(analysis.row_paragraphs, prepend=-1) != 0
    words = bounds_of(analysis.words.sizes)
    return Layout(
        _place(documents, words), _place(sections, words), _place(paragraphs, words), headings
    )


def _place(opens: np.ndarray, words: Ints) -> Place:
    part = np.cumsum(opens) - 1
    bounds = np.append(np.flatnonzero(opens), len(opens))
    first, end, rows = bounds[part], bounds[part + 1], np.arange(len(opens))
    return Place(
        part, rows - first, end - 1 - rows, words[:-1] - words[first], words[end] - words[first]
    )
