"""What holds for every format alike."""

import random
from pathlib import Path

import pytest

from engine.document import Kind
from engine.messages import SkimlightError
from engine.pipeline import summarize
from engine.progress import CancelledError, Progress
from engine.readers import FORMATS, read_file, read_source
from engine.readers.source import Source
from engine.resources import RESOURCES
from engine.settings import Settings
from tests.readers.files import SAVERS, lines, read, unzipped, with_part

SAMPLES = {path.suffix[1:]: path for path in sorted((RESOURCES / "self-test").glob("sample.*"))}
LEASES = sorted((Path(__file__).parent / "fixtures").glob("lease.*"))
SURVEYS = sorted((Path(__file__).parent / "fixtures").glob("survey.*"))
PROSE = [
    "Dr. Orlova measured the tide at 6 a.m. on every day of March, and the well-worn gauge "
    "never failed her. “It rose by 1.5 m,” she wrote. Was the tide higher than last year?",
    "The café by the gauge flooded twice (see the log & its notes). Its owner asked the town "
    "for a higher wall. The town promised a wall before the autumn tide.",
    "Прилив был выше обычного. The wall now stands, and the tide gauge stands on the wall.",
]


def sentences_and_summary(document):
    summary = summarize([document], Settings(method="textrank"), Progress())
    analysis = summary.analysis
    pieces = [(one.kind, analysis.text_of(at)) for at, one in enumerate(analysis.sentences)]
    return pieces, summary.picks.tolist()


@pytest.mark.parametrize("extension", ["docx", "odt", "html", "md", "rtf", "epub", "pptx", "eml"])
def test_the_same_prose_gives_the_same_sentences_and_summary(extension):
    plain, other = (read(f"a.{one}", SAVERS[one]("Tides", PROSE)) for one in ("txt", extension))
    assert lines(other) == [("title", "Tides"), *(("body", text) for text in PROSE)]
    assert sentences_and_summary(other) == sentences_and_summary(plain)


def test_every_format_has_a_sample_with_the_same_body():
    documents = [read_file(str(path), Progress()) for path in SAMPLES.values()]
    bodies = {tuple(b.text for b in one.blocks if b.kind is Kind.BODY) for one in documents}
    assert {document.format for document in documents} == set(FORMATS)
    assert [len(body) for body in bodies] == [3]


@pytest.mark.parametrize("path", LEASES, ids=lambda path: path.suffix)
def test_a_lease_saved_by_libreoffice_keeps_its_numbers_and_hides_its_secrets(path):
    found = lines(read_file(str(path), Progress()))
    assert [one for one in found if one[1] != "Mooring fees by boat"] == (
        [
            ("title", "Boathouse Lease"),
            ("heading", "Article I Rent"),
            (
                "body",
                "The tenant pays the rent monthly. The lake holds 10⁶ litres. "
                "Аренда оплачивается вперёд.",
            ),
            ("body", "1. The tenant keeps the roof sound."),
            ("body", "1.1 Slates are replaced within a week."),
            ("body", "(a) in summer; and"),
            ("body", "(b) in winter."),
            ("body", "1.2 Gutters are cleared yearly."),
            ("body", "An interruption comes here."),
            ("body", "Boxed words stand apart here."),
            ("body", "2. The owner insures the walls."),
            ("heading", "Article II Fees"),
            ("table", "Canoe | 12"),
            ("body", "Fees rise each year."),
            ("footnote", "Measured in spring."),
            ("furniture", "Running head of the lease"),
        ]
    )


@pytest.mark.parametrize("path", SURVEYS, ids=lambda path: path.suffix)
def test_a_word_file_reads_the_same_once_libreoffice_has_converted_it(path):
    found = lines(read_file(str(path), Progress()))
    assert [(kind, text.replace("‑", "-")) for kind, text in found] == [
        ("title", "Harbour Survey"),
        ("furniture", "Soundings of the basin"),
        ("heading", "Soundings"),
        ("body", "The basin is silting up."),
        ("body", "The depth 🌊 is ≥ 4 m in the north-east, says the pilot."),
        ("heading", "Duties"),
        ("body", "1. Sound the basin."),
        ("body", "1.01 Use a lead line."),
        ("body", "а) Кеме әр күні келеді."),
        ("body", "7. Mark the wreck."),
        ("body", "• Keep the log."),
        ("caption", "Depths by berth"),
        ("table", "Berth | Depth"),
        ("table", "North | 4 | 5"),
        ("body", "All berths are open."),
        ("table", " | ".join(map(str, range(30)))),
        ("heading", "Plans"),
        ("body", "A new wall is planned."),
        ("footnote", "By a hand a year."),
    ]


@pytest.mark.parametrize("extension", ["txt", "md", "html", "rtf", "epub", "eml", "srt", "vtt"])
def test_what_a_terminal_leaves_in_text_is_not_read(extension):
    def saved(word):
        return SAVERS[extension]("Tides", [f"The {word}rose.", *PROSE])

    soiled = saved("\x1b[1;31mtide\x1b(B\x1b[m\x1b[K\0")
    assert lines(read(f"a.{extension}", soiled)) == lines(read(f"a.{extension}", saved("tide ")))


@pytest.mark.parametrize("extension", sorted(set(SAMPLES) - {"md"}))
@pytest.mark.parametrize("name", ["wrong.txt", "wrong.docx", "wrong.pdf", "no extension"])
def test_a_wrongly_named_file_is_read_for_what_it_is(extension, name):
    data = SAMPLES[extension].read_bytes()
    assert read(name, data) == read(f"right.{extension}", data)


@pytest.mark.parametrize("extension", sorted(SAMPLES))
def test_reading_can_be_cancelled(extension):
    progress = Progress(lambda _stage, _share: progress.cancel())
    with pytest.raises(CancelledError):
        read_source(Source(f"a.{extension}", SAMPLES[extension].read_bytes()), progress)


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 3, 10))):
        at, size = chance.randrange(len(data) + 1), chance.choice((1, 1, 4, 40))
        other = chance.randrange(len(data) + 1)
        data[at : at + size] = chance.choice(
            (chance.randbytes(size), data[other : other + size], b"", b"9" * size, b"\xff" * size)
        )
    return bytes(data)


def mutated_file(data, chance):
    """Most changes to an archive only break its checksum, so its parts are changed too."""
    if data.startswith(b"PK") and chance.random() < 0.8:
        name, part = chance.choice(list(unzipped(data).items()))
        return with_part(data, name, mutated(part, chance))
    return mutated(data, chance)


@pytest.mark.parametrize(
    "path",
    [*(path for path in SAMPLES.values() if path.suffix != ".pdf"), *LEASES, *SURVEYS],
    ids=lambda path: path.name,
)
def test_a_damaged_file_gives_a_document_or_a_message(path):
    chance, data = random.Random(path.name), path.read_bytes()
    for _ in range(60):
        try:
            blocks = read(path.name, mutated_file(data, chance)).blocks
        except SkimlightError as error:
            blocks = ()
            message = str(error)
        assert blocks or path.name in message
        assert all(block.text.strip() and len(block.text.splitlines()) == 1 for block in blocks)
