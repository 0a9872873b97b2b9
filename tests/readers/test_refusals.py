import struct
from io import BytesIO
from pathlib import Path

import pytest
from olefile import OleFileIO

from engine import limits
from engine.messages import SkimlightError
from engine.progress import Progress
from engine.readers import read_file, read_pasted
from engine.readers.source import source_from
from engine.resources import RESOURCES
from tests.readers.files import (
    SAVERS,
    book,
    open_document,
    paragraph,
    read,
    with_part,
    word_file,
    zipped,
)


def sample(extension):
    return (RESOURCES / "self-test" / f"sample.{extension}").read_bytes()


def locked_doc():
    file = BytesIO(sample("doc"))
    with OleFileIO(file, write_mode=True) as container:
        stream = bytearray(container.openstream("WordDocument").read())
        stream[11] |= 1
        container.write_stream("WordDocument", bytes(stream))
    return file.getvalue()


def doc_of_countless_lists():
    file = BytesIO((Path(__file__).parent / "fixtures" / "lease.doc").read_bytes())
    with OleFileIO(file, write_mode=True) as container:
        (at,) = struct.unpack_from("<I", container.openstream("WordDocument").read(), 0x2EA)
        table = container.openstream("1Table").read()
        container.write_stream("1Table", table[:at] + b"\xff" * 4 + table[at + 4 :])
    return file.getvalue()


def doc_holding(stream_name):
    """The compound file with its main stream renamed, as in other kinds of Office file."""

    def entry(name):
        return name.encode("utf-16-le").ljust(64, b"\0") + struct.pack("<H", 2 * len(name) + 2)

    return sample("doc").replace(entry("WordDocument"), entry(stream_name))


def encryption(part):
    return {"META-INF/encryption.xml": f'<encryption><CipherReference URI="{part}"/></encryption>'}


def declaring(size):
    data = bytearray(word_file(paragraph("Small.")))
    struct.pack_into("<I", data, data.rindex(b"word/document.xml") - 22, size)
    return bytes(data)


CAUSES = {
    "empty.docx": (lambda: b"", "is empty"),
    "blank.txt": (lambda: b" \r\n\t\n", "has no"),
    "rules.txt": (lambda: b"-----\n* * *\n", "has no words"),
    "blank.docx": (lambda: word_file("<w:p/>"), "has no words"),
    "blank.html": (lambda: b"<html><script>run()</script></html>", "has no words"),
    "binary.txt": (lambda: bytes(range(256)) * 9, "is not text"),
    "zeros.docx": (lambda: bytes(5000), "is damaged"),
    "photo.txt": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(99), "is a picture"),
    "flat.doc": (lambda: '<?xml version="1.0"?>\n<?mso-application ?><a>Words.</a>', "in XML"),
    "files.docx": (lambda: zipped({"a.txt": "Words."}), "is an archive"),
    "sums.docx": (lambda: zipped({"[Content_Types].xml": "", "xl/a.xml": ""}), "is a spreadsheet"),
    "sums.doc": (lambda: doc_holding("Workbook"), "is a spreadsheet"),
    **{
        f"half.{one}": (lambda one=one: sample(one)[:-301], "its end is missing")
        for one in ("docx", "odt", "epub", "pptx", "rtf", "doc")
    },
    "broken.docx": (lambda: word_file("<w:p>"), "is damaged"),
    "lists.doc": (doc_of_countless_lists, "is damaged"),
    "locked.doc": (locked_doc, "password"),
    "locked.docx": (lambda: doc_holding("EncryptedPackage"), "password"),
    "locked.odt": (
        lambda: open_document("", **{"META-INF/manifest.xml": "<m><encryption-data/></m>"}),
        "password",
    ),
    "locked.eml": (lambda: b"Content-Type: application/pkcs7-mime\n\nMIAG", "encrypted"),
    "bought.epub": (lambda: book("A", ["<p>x</p>"], **encryption("book/page%200.xhtml")), "DRM"),
    "bomb.docx": (lambda: declaring(2 * 10**9), "unpacks to more"),
    "bulky.docx": (lambda: declaring(3 * 10**8), "unpacks to more"),
    "deep.docx": (lambda: word_file("<w:sdt>" * 300 + "</w:sdt>" * 300), "nested too deeply"),
    "deep.html": (lambda: "<div>" * 3000 + "Lost.", "nested too deeply"),
    "deep.md": (lambda: "> " * 99 + "Lost.", "nested too deeply"),
    "deep.rtf": (lambda: "{\\rtf1" + "{" * 999 + "Lost." + "}" * 1000, "nested too deeply"),
    "long.txt": (lambda: b"word " * 4_000_000, "too long"),
    "long.docx": (lambda: word_file(paragraph("word " * 1000) * 4000), "too long"),
    "long.rtf": (lambda: "{\\rtf1 " + "word " * 4_000_000 + "}", "too long"),
}


@pytest.mark.parametrize("name", CAUSES)
def test_a_refusal_names_the_file_and_the_cause(name):
    make, cause = CAUSES[name]
    with pytest.raises(SkimlightError, match=f"^{name} .*{cause}"):
        read(name, make())


def test_a_book_with_scrambled_fonts_is_not_taken_for_a_locked_one():
    assert "Free." in read("a.epub", book("A", ["<p>Free.</p>"], **encryption("font.otf"))).text


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(SkimlightError, match=r"gone\.txt was not found"):
        read_file(str(tmp_path / "gone.txt"), Progress())
    with pytest.raises(SkimlightError, match="is a folder"):
        read_file(str(tmp_path), Progress())


def test_a_web_address_is_not_taken_for_a_missing_file():
    with pytest.raises(SkimlightError, match="never goes online"):
        read_file("https://example.org/a.html", Progress())


def test_a_file_without_permission_says_so(monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "open", refuse)  # No file mode stops an administrator.
    with pytest.raises(SkimlightError, match="not allowed to read"):
        read_file(__file__, Progress())


def test_a_huge_file_is_refused_by_its_size(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(500_000_001)
    with pytest.raises(SkimlightError, match="larger than 500 MB"):
        read_file(str(tmp_path / "huge.txt"), Progress())


def test_a_stream_is_not_read_past_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 1000)
    stream = BytesIO(bytes(20_000_000))
    with pytest.raises(SkimlightError, match="larger than"):
        source_from(stream, "standard input", Progress())
    assert stream.tell() < 5_000_000


def test_the_word_limit_is_exact():
    limits.check_words("a", ["word " * 2_000_000])
    with pytest.raises(SkimlightError, match="The pasted text is too long"):
        read_pasted("word " * 2_000_001, None, Progress())


@pytest.mark.parametrize("extension", SAVERS)
def test_every_format_keeps_to_the_word_limit(extension, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 100)
    with pytest.raises(SkimlightError, match="too long"):
        read(f"a.{extension}", SAVERS[extension]("Title", ["The tide came in."] * 30))


def test_a_file_inserted_many_times_is_refused_before_all_are_read(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 100)
    monkeypatch.setattr(
        limits, "check_words", lambda *_: None
    )  # the count of the whole, at the end
    outer = word_file('<w:altChunk id="r0"/>' * 3, aFChunk="")
    with pytest.raises(SkimlightError, match="too long"):
        read("a.docx", with_part(outer, "word/aFChunk.xml", word_file(paragraph("word " * 60))))


def test_an_entity_that_names_a_file_is_not_opened(tmp_path):
    (tmp_path / "other.txt").write_text("private")
    prolog = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    data = word_file("<w:p><w:r><w:t>Own words.&e;</w:t></w:r></w:p>", prolog)
    assert read("a.docx", data).text == "Own words."
