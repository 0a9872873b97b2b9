"""The self-test's checks of the engine. They follow its tables, so a new row is checked too.

Each check imports what it uses, so that a missing library fails only the checks that need it.
"""

from __future__ import annotations

import io
import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from math import isclose, isfinite
from pathlib import Path
from typing import TYPE_CHECKING

from engine.cli.self_test import Check, SkippedError, expect
from engine.document import Document
from engine.folders.pool import mapped
from engine.job import Job
from engine.measures import MEASURES, Measure, Needs
from engine.methods import METHODS
from engine.progress import Progress
from engine.readers import FORMATS, read_file, read_source
from engine.readers.source import Source
from engine.resources import RESOURCES
from engine.settings import Length, Settings, Standards, Unit
from engine.work import Work, load, save
from engine.writers import WRITERS, Export, Writer

if TYPE_CHECKING:
    from engine.selection import Summary

# One story of nine sentences, in every format.
STORIES = RESOURCES / "self-test"
FIRST = "The island ferry carried more passengers this year"
THIRD = "The café on the quay now opens at six to serve them."
LAST = "If enough passengers use it, the late crossing will stay in the timetable."
OPENING = Settings(method="lead", length=Length(3, Unit.SENTENCES))
FORMS_OF_ONE_WORD = {
    "en": ("crossings", "crossing"),
    "ru": ("паромами", "паромы"),
    "kk": ("кемелер", "кеме"),
    "de": ("häfen", "hafen"),
}


def engine_checks() -> Iterator[Check]:
    for format in FORMATS.values():
        yield Check(f"reader {format.id}", partial(_reader, format.extensions))
    yield Check("articles on web sites", _article)
    yield Check("scans", _scan)
    yield Check("languages", _languages)
    yield Check("synonyms", _synonyms)
    for id in METHODS:
        yield Check(f"method {id}", partial(_method, id))
    for measure in MEASURES.values():
        yield Check(f"measure {measure.id}", partial(_measure, measure))
    for writer in WRITERS.values():
        yield Check(f"writer {writer.id}", partial(_writer, writer))
    yield Check("saved work", _saved_work)
    yield Check("several cores", _several_cores)


def _read(path: Path) -> Document:
    return read_file(str(path), Progress())


def _summary(document: Document, settings: Settings) -> Summary:
    from engine.pipeline import summarize

    return summarize([document], settings, Progress())


def _expect_story(document: Document) -> None:
    analysis = _summary(document, OPENING).analysis
    texts = [analysis.text_of(sentence) for sentence in analysis.candidates]
    for sentence in (THIRD, LAST):
        expect(any(text.endswith(sentence) for text in texts), f"“{sentence}” is lost")


def _reader(extensions: tuple[str, ...], folder: Path) -> None:
    paths = [path for path in STORIES.iterdir() if path.suffix in extensions]
    expect(paths, "its sample is missing")
    for path in paths:
        _expect_story(_read(path))


def _article(folder: Path) -> None:
    menu = "".join(f'<a href="/{word}">{word}</a> ' for word in ("News", "Tides", "Weather"))
    page = (STORIES / "sample.html").read_text(encoding="utf-8")
    page = page.replace("<body>", f'<body><nav>{menu}</nav><div class="content">')
    page = page.replace("</body>", "</div><footer><p>We use cookies.</p></footer></body>")
    document = read_source(Source("page.html", page.encode()), Progress())
    _expect_story(document)
    expect("Tides" not in document.text, "the site's menu is taken for the article")


def _scan(folder: Path) -> None:
    import pypdfium2 as pdfium

    from engine.readers.pdf import tesseract

    program = tesseract.find()
    if program is None or "eng" not in program.languages:
        raise SkippedError("Tesseract is not installed, or has no English")
    original = pdfium.PdfDocument(STORIES / "sample.pdf")
    with closing(original), closing(pdfium.PdfDocument.new()) as scan:
        size = original[0].get_size()
        page, picture = scan.new_page(*size), pdfium.PdfImage.new(scan)
        picture.set_bitmap(original[0].render(3, grayscale=True))
        picture.set_matrix(pdfium.PdfMatrix().scale(*size))
        page.insert_obj(picture)
        page.gen_content()
        scan.save(folder / "scan.pdf")
    expect(FIRST in _read(folder / "scan.pdf").text, "the page's words were not recognised")


def _languages(folder: Path) -> None:
    from engine.text.languages import language_of

    for code in ("en", "ru", "kk"):
        summary = _summary(_read(RESOURCES / "samples" / f"{code}.txt"), Settings())
        found = summary.analysis.languages[0].code
        expect(found == code, f"the sample in {code} is taken for {found}")
        share = summary.words / summary.total_words
        expect(0.1 < share < 0.3, f"a fifth of the sample in {code} comes to {share:.0%}")
    for code, forms in FORMS_OF_ONE_WORD.items():
        expect(len({*map(language_of(code).stem, forms)}) == 1, f"{forms} have different stems")


def _synonyms(folder: Path) -> None:
    from engine.text.wordnet import commonest_sense

    sense = commonest_sense("car")
    expect(sense and sense == commonest_sense("automobile"), "a car is not an automobile")


def _method(id: str, folder: Path) -> None:
    document = _read(RESOURCES / "samples" / "en.txt")
    summary = _summary(document, replace(OPENING, method=id))
    queue = summary.queue.tolist()
    candidates = summary.analysis.candidates.tolist()
    expect(sorted(queue) == candidates, "it does not rank each sentence once")
    expect(summary.picks.tolist() == sorted(queue[:3]), "the summary is not its three best")
    expect((queue == candidates) == (id == "lead"), "it does not tell the sentences apart")


@cache
def _values() -> dict[str, float]:
    """The opening three sentences, judged by themselves as the reference and as one's own picks."""
    from engine.evaluation import evaluate

    summary = _summary(_read(STORIES / "sample.txt"), OPENING)
    picks = summary.picks.tolist()
    reference = " ".join(map(summary.analysis.text_of, picks))
    return evaluate(summary, Standards(reference, own_picks=frozenset(picks)), Progress())


def _measure(measure: Measure, folder: Path) -> None:
    value = _values()[measure.id]
    if measure.needs is not Needs.NOTHING:
        expect(isclose(value, 1), f"a perfect match scores {value}")
    elif measure.id == "compression":
        expect(isclose(value, 46 / 127), f"46 words of 127 come to {value}")
    else:
        expect(
            isfinite(value) and 0 <= value <= (1 if measure.percentage else 99), f"it is {value}"
        )


def _writer(writer: Writer, folder: Path) -> None:
    for name in ("sample.pdf", "sample.docx") if writer.needs_original else ("sample.txt",):
        document, original = _read(STORIES / name), (STORIES / name).read_bytes()
        export = Export(_summary(document, OPENING), OPENING.method, original=original)
        data, notes = writer.write(export, Progress())
        expect(not notes, " ".join(map(str, notes)))
        if writer.needs_original:
            expect(_has_highlights(data, document.format), f"the copy of {name} has no highlights")
        if writer.id == "json":
            text = " ".join(one["text"] for one in json.loads(data)["sentences"])
        else:
            written = Source(f"written{writer.extension_for(document)}", data)
            text = read_source(written, Progress()).text
        expect(THIRD in text, "a picked sentence is missing")
        whole = writer.id not in ("text", "markdown", "html", "docx")
        expect((LAST in text) == whole, f"a sentence not picked is {'missing' if whole else 'in'}")


def _has_highlights(data: bytes, format: str) -> bool:
    from zipfile import ZipFile

    if format == "pdf":
        return b"/Highlight" in data
    with ZipFile(io.BytesIO(data)) as archive:
        return b":highlight " in archive.read("word/document.xml")


def _saved_work(folder: Path) -> None:
    document, path = _read(STORIES / "sample.pdf"), folder / "моя работа.skimlight"
    save(Work((document,), OPENING), path, Progress())
    loaded = load(path, Progress())
    expect(loaded.settings == OPENING, "the settings came back changed")
    expect(loaded.documents[0].text == document.text, "the text came back changed")


def _several_cores(folder: Path) -> None:
    files = [[str(STORIES / name)] for name in ("sample.txt", "sample.docx")]
    for result in list(mapped(_summarized, files, len(files), Progress())):
        expect(result and THIRD in result.decode(), "another process gave no summary")


def _summarized(files: list[str]) -> bytes:
    return Job(OPENING).run(files, Progress()).data
