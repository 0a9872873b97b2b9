"""The summary as a Word document, with real heading and list styles."""

import re
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lxml import etree

from engine.progress import Progress
from engine.writers.contents import summary_paragraphs
from engine.writers.docx_parts import WORD, fixed_parts
from engine.writers.export import Export, Written
from engine.writers.paragraphs import Look, Paragraph, Role, Run

STYLES = {Role.BULLET: "ListBullet", Role.ASIDE: "Aside", Role.CODE: "Code"}
LOOKS = {Look.MARKED: ("highlight", "yellow"), Look.QUIET: ("color", "666666")}
LEFT_TO_RIGHT = re.compile("([A-Za-zÀ-ӿ](?:[ -ӿ]*[A-Za-zÀ-ӿ0-9])?)")
KEEP_SPACES = {"{http://www.w3.org/XML/1998/namespace}space": "preserve"}


def write(export: Export, progress: Progress) -> Written:
    return word_document(export, summary_paragraphs(export, progress))


def word_document(export: Export, paragraphs: Iterable[Paragraph]) -> Written:
    root = etree.Element(f"{{{WORD}}}document", nsmap={"w": WORD})
    body = _add(root, "body")
    for paragraph in paragraphs:
        _add_paragraph(body, paragraph)
    text = etree.tostring(root, encoding="UTF-8", xml_declaration=True, standalone=True)
    parts = fixed_parts(export.summary.analysis.languages[0].code)
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in (parts | {"word/document.xml": text}).items():
            # A bare ZipInfo has no date, so the same summary always gives the same bytes.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return Written(file.getvalue())


def _add_paragraph(body: etree._Element, paragraph: Paragraph) -> None:
    element = _add(body, "p")
    properties = _add(element, "pPr")
    if paragraph.role is not Role.BODY:
        _add(properties, "pStyle", STYLES.get(paragraph.role, f"Heading{paragraph.level}"))
    if right_to_left := paragraph.right_to_left:
        _add(properties, "bidi")
    for text, look in paragraph.runs:
        # Word would lay out Latin or Cyrillic words from the right too, if their run said so.
        for index, part in enumerate(LEFT_TO_RIGHT.split(text) if right_to_left else [text]):
            if part:
                _add_run(element, Run(part, look), right_to_left and index % 2 == 0)


def _add_run(paragraph: etree._Element, run: Run, right_to_left: bool) -> None:
    element = _add(paragraph, "r")
    properties = _add(element, "rPr")
    if run.look in LOOKS:
        _add(properties, *LOOKS[run.look])
    if right_to_left:
        _add(properties, "rtl")
    for number, text in enumerate(run.text.split("\t")):
        if number:
            _add(element, "tab")
        etree.SubElement(element, f"{{{WORD}}}t", KEEP_SPACES).text = text


def _add(parent: etree._Element, tag: str, value: str = "") -> etree._Element:
    return etree.SubElement(parent, f"{{{WORD}}}{tag}", {f"{{{WORD}}}val": value} if value else {})
