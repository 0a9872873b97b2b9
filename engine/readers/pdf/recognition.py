"""Recognise pages on all cores, finding out which way up they are and what language they are in."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from operator import attrgetter
from threading import Event
from typing import NamedTuple

import pypdfium2 as pdfium

from engine.progress import Progress
from engine.readers.pdf import hocr
from engine.readers.pdf.access import page_of
from engine.readers.pdf.geometry import upright
from engine.readers.pdf.lines import Page
from engine.readers.pdf.tesseract import POLL, Tesseract

LONG_SIDE = 3300  # pixels: 300 to the inch on a letter page, whatever size the file claims
SURE = 75  # mean confidence, out of 100
FEW_LETTERS = 30
CONFIDENCE = attrgetter("confidence")
CYRILLIC = re.compile("[Ѐ-ӿ]")
KAZAKH = re.compile("[әғқңөұүһі]")


class Guess(NamedTuple):
    """Turns beyond those that the file asks for, and Tesseract's languages, likeliest first."""

    turns: int
    languages: tuple[str, ...]


class Reading(NamedTuple):
    guess: Guess
    page: Page
    letters: int
    confidence: float
    sideways: bool


class Recogniser:
    def __init__(self, pdf: pdfium.PdfDocument, tesseract: Tesseract) -> None:
        self._pdf = pdf
        self._tesseract = tesseract
        self._stop = Event()

    def pages(self, numbers: Sequence[int], progress: Progress) -> list[Page]:
        """What suits the first page is tried first on the others."""
        pool = ThreadPoolExecutor(os.cpu_count())

        def result(job: Future[Reading], done: int) -> Reading:
            while not wait([job], POLL).done:
                progress.step(done, len(numbers))
            return job.result()

        try:
            jobs = [pool.submit(self._best, numbers[0], Guess(0, self._tesseract.languages))]
            guess = result(jobs[0], 0).guess
            jobs += [pool.submit(self._best, number, guess) for number in numbers[1:]]
            return [result(job, done).page for done, job in enumerate(jobs)]
        finally:
            self._stop.set()
            pool.shutdown(cancel_futures=True)

    def _best(self, number: int, guess: Guess) -> Reading:
        installed = self._tesseract.languages
        best = self._read(number, guess)
        if best.letters < FEW_LETTERS and not best.sideways:
            return best
        if best.confidence < SURE and not best.sideways and len(guess.languages) < len(installed):
            best = max(
                best, self._read(number, guess._replace(languages=installed)), key=CONFIDENCE
            )
        for turn in (1, 3) if best.sideways else (2,):
            if best.confidence < SURE:
                turned = Guess((guess.turns + turn) % 4, installed)
                best = max(best, self._read(number, turned), key=CONFIDENCE)
        if best.guess.languages != installed or best.letters < FEW_LETTERS:
            return best
        # Offered every language, Tesseract mixes up the letters that their alphabets share.
        text = "".join([line.text for line in best.page.lines])
        guess = best.guess._replace(languages=languages_for(text, installed))
        if guess == best.guess or not CYRILLIC.search(text):
            return best._replace(guess=guess)
        return self._read(number, guess)

    def _read(self, number: int, guess: Guess) -> Reading:
        with page_of(self._pdf, number) as source:
            turns = (source.get_rotation() // 90 + guess.turns) % 4
            bounds = upright(source.get_bbox(), turns)
            scale = LONG_SIDE / max(1, *source.get_size())
            drawn = source.render(scale, 90 * guess.turns, grayscale=True, draw_annots=False)
            with closing(drawn):
                shades = drawn.to_numpy().copy()
        image = b"P5 %d %d 255\n" % shades.shape[::-1] + shades.tobytes()
        rows = hocr.parse(self._tesseract.read(image, 300, guess.languages, self._stop.is_set))
        letters = sum(len(word.text) for row in rows for word in row.words)
        level = [word for row in rows if not row.sideways for word in row.words]
        confidence = sum(len(word.text) * word.confidence for word in level) / max(1, letters)
        sideways = 2 * sum(len(word.text) for word in level) < letters
        page = hocr.page_from(hocr.with_weights(rows, shades), number, bounds, turns, scale)
        return Reading(guess, page, letters, confidence, sideways)


def languages_for(text: str, installed: tuple[str, ...]) -> tuple[str, ...]:
    """Tesseract turns to a later language only for the words that the first reads badly."""
    cyrillic = len(CYRILLIC.findall(text))
    if cyrillic < 0.08 * len(text):
        wanted = ["eng"]
    elif len(KAZAKH.findall(text)) > 0.03 * cyrillic:
        wanted = ["kaz", "rus", "eng"]
    else:
        wanted = ["rus", "eng"]
    return tuple(language for language in wanted if language in installed) or installed
