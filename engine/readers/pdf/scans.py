"""Tell which pages have no usable text of their own, and must be recognised from their picture."""

import re
from contextlib import closing

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from engine.readers.pdf.geometry import overlap

STAMP_LETTERS = 200  # a scan may carry this much real text: a stamp, a header, a page number
OUTLINED_LETTERS = 150  # so many shapes on a page with no text are probably its letters
SAMPLE = 720  # characters
UNMAPPED = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
LATIN = re.compile(r"\b[A-Za-z]{3,}\b")
ODD_CAPITALS = re.compile(r"[a-z][A-Z](?:\b|[a-z]?[A-Z])")  # one capital inside makes only a name
ACCENTED_RUN = re.compile("[À-ÿ]{4,}")
SIGN_RUN = re.compile(r"[!\"#$%&'()*+,/:;<=>?@]{2,}")


def is_gibberish(text: str) -> bool:
    """A font with no map to Unicode gives control codes, signs, or letters that make no words."""
    step = len(text) // 6
    if len(text) > SAMPLE:  # from all over the page: one chart in a broken font is no reason
        text = " ".join([text[start : start + SAMPLE // 6] for start in range(0, 6 * step, step)])
    size = len(text) - text.count(" ") - 2 * text.count("\n")
    if size < 40:
        return False
    signs = SIGN_RUN.findall(text)
    return (
        len(UNMAPPED.findall(text)) > 0.25 * size
        or sum(map(len, ACCENTED_RUN.findall(text))) > 0.4 * size
        or (sum(map(len, signs)) > 0.4 * size and len(set(signs)) > 15)
        or _is_shuffled(set(LATIN.findall(text)), size)
    )


def _is_shuffled(words: set[str], size: int) -> bool:
    """Every language written in Latin letters has a third or so of vowels, and few odd capitals."""
    text = " ".join(words)
    letters = len(text) - len(words)
    if len(words) < 15 or letters < 0.25 * size:
        return False
    vowels = sum(map(text.lower().count, "aeiouy"))
    return vowels < 0.25 * letters or len(ODD_CAPITALS.findall(text)) > 0.3 * len(words)


def is_picture(page: pdfium.PdfPage, letters: int) -> bool:
    """Whether a page with so many letters of its own is mostly an image, or outlined text."""
    if letters > STAMP_LETTERS:
        return False
    left, bottom, right, top = page.get_bbox()
    covered, shapes = 0.0, 0
    for part in page.get_objects(max_depth=3):
        shapes += part.type == raw.FPDF_PAGEOBJ_PATH
        if part.type == raw.FPDF_PAGEOBJ_IMAGE:
            while part.container is not None:
                part = part.container
            box = part.get_bounds()
            width, height = (
                overlap(left, right, box[0], box[2]),
                overlap(bottom, top, box[1], box[3]),
            )
            covered += max(0, width) * max(0, height)
        if covered > (0.7 if letters else 0.3) * (right - left) * (top - bottom) or (
            shapes > OUTLINED_LETTERS and not letters
        ):
            return True
    return False


def looks_like_paper(page: pdfium.PdfPage) -> bool:
    """Whether a page is some ink on an even, light ground, unlike a cover or a photograph."""
    with closing(page.render(500 / max(1, *page.get_size()), grayscale=True)) as bitmap:
        shades = bitmap.to_numpy().astype(np.int16)
    ground = np.median(shades)
    paper = np.mean(abs(shades - ground) < 40)
    return bool(ground > 130 and paper > 0.6 and np.mean(shades < ground - 40) > 0.001)
