"""Word refuses a file whose elements are out of the order of ECMA-376's schema."""

import pytest
from lxml import etree

from engine.document import Block, Document, Kind
from engine.writers import Layout
from tests.outputs import kept, review, written
from tests.readers.files import paragraph, read, run, unzipped, word_file

ORDER = {
    "p": "pPr r",
    "style": "name aliases basedOn next link uiPriority qFormat pPr rPr",
    "styles": "docDefaults latentStyles style",
    "docDefaults": "rPrDefault pPrDefault",
    "numbering": "abstractNum num",
    "lvl": "start numFmt lvlRestart pStyle isLgl suff lvlText lvlJc pPr rPr",
    "pPr": "pStyle keepNext keepLines numPr pBdr shd tabs bidi spacing ind jc outlineLvl rPr",
    "rPr": "rStyle rFonts b bCs i iCs caps strike vanish color spacing kern sz szCs highlight u "
    "effect shd vertAlign rtl cs lang rPrChange",
}


def ordered_elements(data):
    """How many elements were checked."""
    count = 0
    for part in unzipped(data).values():
        for element in etree.fromstring(part).iter(*(f"{{*}}{name}" for name in ORDER)):
            names = [etree.QName(child).localname for child in element]
            assert names == sorted(names, key=ORDER[etree.QName(element).localname].split().index)
            count += 1
    return count


@pytest.mark.parametrize("format", ["docx", "full-docx"])
@pytest.mark.parametrize("layout", Layout)
def test_a_new_document_follows_the_schema(format, layout):
    other = Document((kept("הנמל פתח מנוף חדש.", page=1), Block("x\t= 1", Kind.CODE)), format="pdf")
    assert ordered_elements(written(format, review(), other, layout=layout)) > 30


def test_a_highlight_takes_its_place_among_the_properties_of_a_run():
    looks = '<w:b/><w:color w:val="FF0000"/><w:sz w:val="20"/><w:u w:val="single"/><w:lang/>'
    original = word_file(paragraph(run("The tide rose in the night. It fell at dawn.", looks)))
    data = written("original", read("a.docx", original), original=original)
    assert b"highlight" in unzipped(data)["word/document.xml"]
    assert ordered_elements(data) == 4
