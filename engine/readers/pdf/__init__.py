"""PDF: each page's own text, or failing that its picture, and one layout pass over them all."""

from itertools import groupby

import pypdfium2 as pdfium

from engine.document import Document
from engine.limits import WordCount
from engine.messages import Message, SkimlightError
from engine.progress import Progress
from engine.readers.pdf import tesseract
from engine.readers.pdf.access import broken, check_has_pages, is_cut_short, opened
from engine.readers.pdf.blocks import blocks_of
from engine.readers.pdf.hocr import even_out_sizes
from engine.readers.pdf.layout import lay_out
from engine.readers.pdf.recognition import Recogniser
from engine.readers.pdf.survey import Survey
from engine.readers.source import Source
from engine.text.structure import classify


def read(source: Source, progress: Progress) -> Document:
    survey = Survey()
    with opened(source.data, source.password, source.name) as pdf:
        check_has_pages(pdf, source.name)
        survey.fill(pdf, WordCount(source.name), progress)
        notes = _recognise(pdf, survey, source.name, progress) if survey.unreadable() else []
    damage = _damage(survey, source)
    if not survey.pages:
        raise broken(source.data, source.name) if damage else _wordless(source.name)
    progress.begin(Message("Finding the paragraphs…"))
    paragraphs = lay_out([survey.pages[number] for number in sorted(survey.pages)], progress)
    return Document(classify(blocks_of(paragraphs, progress), progress), notes=(*damage, *notes))


def _damage(survey: Survey, source: Source) -> list[Message]:
    """PDFium reads what it can of a broken file, so the reader must be told."""
    name, notes = source.name, []
    if is_cut_short(source.data):
        notes.append(Message("The end of {name} is missing, so some text may be too.", name=name))
    if pages := _ranges(survey.damaged):
        notes.append(
            Message("Damaged pages of {name} were not read: {pages}.", name=name, pages=pages)
        )
    return notes


def _recognise(
    pdf: pdfium.PdfDocument, survey: Survey, name: str, progress: Progress
) -> list[Message]:
    """Add the scanned pages to the survey, and say which were read and which were not."""
    numbers = survey.unreadable()
    program = tesseract.find()
    if program is None:
        return [_without_tesseract(survey, numbers, name)]
    progress.begin(Message("Recognising the scanned pages of {name}…", name=name))
    recognised = Recogniser(pdf, program).pages(numbers, progress)
    even_out_sizes(recognised)
    read = [page.number for page in recognised if survey.accept(page)]
    notes = []
    if read:
        notes.append(
            Message(
                "Pages of {name} recognised from their pictures, so a word may be wrong: {pages}.",
                name=name,
                pages=_ranges(read),
            )
        )
    if missed := [number for number in survey.scans if number not in survey.pages]:
        notes.append(
            Message(
                "Pages of {name} on which no words could be made out: {pages}.",
                name=name,
                pages=_ranges(missed),
            )
        )
    return notes


def _without_tesseract(survey: Survey, numbers: list[int], name: str) -> Message:
    if not survey.has_text():
        raise SkimlightError(
            Message(
                "{name} is a scan, or its text is scrambled, so it has no text to read.", name=name
            ),
            Message(
                "Install Tesseract ({where}) and Skimlight will recognise it, "
                "or open a copy that has text.",
                where=tesseract.WHERE_TO_GET,
            ),
        )
    return Message(
        "Scanned pages of {name} were not read: {pages}. Install Tesseract ({where}) to read them.",
        where=tesseract.WHERE_TO_GET,
        name=name,
        pages=_ranges(numbers),
    )


def _wordless(name: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} has no words that Skimlight can make out.", name=name),
        Message("Its pages may be blank or only pictures. If it is a scan, try a sharper one."),
    )


def _ranges(numbers: list[int]) -> str:
    """Pages from 0 as a reader would list them: "1–3, 7"."""
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    pages = [[number + 1 for _, number in run] for _, run in runs]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in pages)
