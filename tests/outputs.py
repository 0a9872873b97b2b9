"""Small documents and exports whose picks are known, for the tests of everything that writes."""

import os
from io import BytesIO

import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from engine.document import Block, Document, Kind, Mark, Origin
from engine.pipeline import summarize
from engine.progress import Progress
from engine.settings import Length, Reading, Settings, Unit
from engine.writers import WRITERS, Export

FIRST = "The harbour board opened a new crane in March."
SECOND = "Cargo rose by a tenth over the year."
THIRD = "Ferry traffic was flat for the second time."
FOURTH = "All fares stay frozen until the next review."
PROSE = f"{FIRST} {SECOND} {THIRD} {FOURTH}\n"

needs_posix = pytest.mark.skipif(os.name != "posix", reason="uses links, modes or signals")


def kept(text, kind=Kind.BODY, page=None):
    """A block whose first sentence the reader keeps."""
    origins = (Origin(0, len(text), page - 1, 0, (0.0, 0.0, 9.0, 9.0)),) if page else ()
    return Block(text, kind, origins=origins, marks=(Mark(0, True),))


def review(source="review.pdf"):
    """Picks on pages 1 and 3, under nested headings, beside a section that has none."""
    blocks = (
        Block("Annual Review", Kind.TITLE),
        Block("Cargo", Kind.HEADING, 1),
        kept(f"{FIRST} {SECOND}", page=1),
        Block("Ferries", Kind.HEADING, 1),
        Block(THIRD),
        Block("Page 2 of 3", Kind.FURNITURE),
        Block("Plans", Kind.HEADING, 1),
        Block("Fares", Kind.HEADING, 3),
        kept(FOURTH, page=3),
    )
    return Document(blocks, source, "pdf")


def export_of(*documents, sentences=1, language="en", **options):
    """The kept sentences, and then the opening ones up to a number."""
    settings = Settings(Reading(language), "lead", length=Length(sentences, Unit.SENTENCES))
    return Export(summarize(documents, settings, Progress()), "lead", **options)


def written(format, *documents, **options):
    return WRITERS[format].write(export_of(*documents, **options), Progress()).data


def locked_pdf(password):
    """One page that holds `FIRST` and `SECOND`."""

    def names(**members):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in members.items()})

    writer = PdfWriter()
    page = writer.add_blank_page(612, 792)
    font = names(
        Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica")
    )
    page[NameObject("/Resources")] = names(Font=names(F=font))
    contents = DecodedStreamObject()
    contents.set_data(f"BT /F 11 Tf 72 500 Td ({FIRST} {SECOND}) Tj ET".encode())
    page.replace_contents(contents)
    writer.encrypt(password, algorithm="AES-128")
    file = BytesIO()
    writer.write(file)
    return file.getvalue()
