import pytest

from engine.readers.numbering import spell
from tests.readers.files import lines, paragraph, read, run, with_part, word_file

CLAUSES = (
    '<w:abstractNum w:abstractNumId="7">'
    '<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="%1."/>'
    '</w:lvl><w:lvl w:ilvl="1"><w:start w:val="1"/><w:pStyle w:val="Clause"/><w:isLgl/>'
    '<w:numFmt w:val="decimal"/><w:lvlText w:val="%1.%2"/></w:lvl></w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>'
    '<w:num w:numId="2"><w:abstractNumId w:val="7"/>'
    '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride></w:num>'
)
LONG = "The tenant shall keep the roof, the walls and the jetty in good repair at all times."


def texts(*body, **parts):
    return [block.text for block in read("a.docx", word_file("".join(body), **parts)).blocks]


def item(text, depth, list_id=1, end=""):
    place = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'
    return paragraph(text, properties=place + end)


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def test_clauses_are_numbered_as_word_shows_them():
    styles = (
        '<w:style w:styleId="Clause"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'
        '</w:style><w:style w:styleId="Own"><w:basedOn w:val="Own"/></w:style>'
    )
    assert texts(
        item("Pay.", 0),
        item("Monthly.", 1),
        item(f"<w:del>{run('Struck.')}</w:del>", 1, end="<w:rPr><w:del/></w:rPr>"),
        paragraph("In advance.", properties='<w:pStyle w:val="Clause"/>'),
        item("Repair.", 0),
        item("Yearly.", 1),
        item("Unnumbered.", 0, list_id=0),
        paragraph("Circular style.", properties='<w:pStyle w:val="Own"/>'),
        item("Leave.", 0, list_id=2),
        item("Quietly.", 0, list_id=2),
        numbering=CLAUSES,
        styles=styles,
    ) == [
        *("I. Pay.", "1.1 Monthly.", "1.2 In advance.", "II. Repair.", "2.1 Yearly."),
        *("Unnumbered.", "Circular style.", "IX. Leave.", "X. Quietly."),
    ]


@pytest.mark.parametrize(
    ("number", "style", "spelled"),
    [(1994, "I", "MCMXCIV"), (28, "a", "bb"), (9, "а", "и"), (7, "01", "07"), (0, "i", "0")],
)
def test_numbers_are_spelled_in_their_style(number, style, spelled):
    assert spell(number, style) == spelled


def test_only_what_word_would_print_is_read():
    def mark(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    box = f"<w:txbxContent>{paragraph('Boxed.')}</w:txbxContent>"
    assert texts(
        paragraph(
            f"<w:ins>{run('New')}</w:ins><w:moveFrom>{run(' moved')}</w:moveFrom>",
            run(" hidden", "<w:vanish/>") + run(" styled", '<w:rStyle w:val="Secret"/>'),
            run(" words", '<w:vanish w:val="0"/>'),
            mark("begin") + run("IF x") + mark("separate") + run(" run") + mark("end"),
            properties="<w:rPr><w:del/></w:rPr>",
        ),
        paragraph(
            f"<w:sdt><w:sdtContent>{run(' on.')}</w:sdtContent></w:sdt>",
            f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice>"
            f"<mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>",
        ),
        styles='<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>',
        footnotes=f'<w:footnote w:id="2">{paragraph("Its reference was deleted.")}</w:footnote>',
    ) == ["New words run on.", "Boxed."]


def test_a_line_break_ends_a_block_unless_the_sentence_goes_on():
    br = "<w:r><w:br/></w:r>"
    body = paragraph("The tide rose", br, "all night.", br, "It fell.", br, br, "then rose.")
    assert texts(body) == ["The tide rose all night.", "It fell.", "then rose."]


def test_text_that_reads_like_markup_is_kept():
    text = 'Write <w:r w:rsidR="1"><w:i/> for italics.'
    assert texts(paragraph(run(text))) == [text]


def test_a_bold_line_is_a_heading_and_a_clause_in_a_heading_style_is_not():
    body = paragraph(LONG, properties='<w:outlineLvl w:val="1"/>')
    body += paragraph(run("Repairs", "<w:b/>")) + paragraph(run("Pay on time.", "<w:b/>"))
    kinds = [kind for kind, _ in lines(read("a.docx", word_file(body)))]
    assert kinds == ["body", "heading", "body"]


def test_prose_in_a_table_is_body_and_figures_are_not():
    body = table(["4.1", LONG], ["Repairs", LONG]) + table(["Boat", "Fee"], ["Canoe", "12"])
    assert lines(read("a.docx", word_file(body))) == [
        ("body", f"4.1 {LONG}"),
        ("table", "Repairs"),
        ("body", LONG),
        ("table", "Boat | Fee"),
        ("table", "Canoe | 12"),
    ]


def test_a_web_page_stored_inside_the_file_is_read():
    page = "<html><body><p>Exported words.</p></body></html>"
    data = word_file('<w:altChunk id="r0"/>', aFChunk="")
    assert read("a.docx", with_part(data, "word/aFChunk.xml", page)).text == "Exported words."


def test_a_legal_level_keeps_its_leading_zero_and_may_never_restart():
    numbering = CLAUSES.replace('"decimal"/>', '"decimalZero"/><w:lvlRestart w:val="0"/>')
    items = item("Pay.", 0), item("Monthly.", 1), item("Repair.", 0), item("Yearly.", 1)
    assert texts(*items, numbering=numbering)[1::2] == ["1.01 Monthly.", "2.02 Yearly."]


def test_greek_typed_in_the_symbol_font_and_an_emoji_are_read():
    emoji = '<w:r><mc:AlternateContent><mc:Choice><w:symEx w:char="1F30A"/></mc:Choice>'
    emoji += "<mc:Fallback><w:t>?</w:t></mc:Fallback></mc:AlternateContent></w:r>"
    body = paragraph("It is 5 ", run("m", '<w:rFonts w:ascii="Symbol"/>'), "m thick ", emoji)
    assert texts(body) == ["It is 5 μm thick 🌊"]


def test_a_prefix_declared_on_a_paragraph_holds_inside_it():
    body = f'<w:p w:rsidR="1" xmlns:x="urn:x"><x:own>{run("Kept.")}</x:own></w:p>'
    assert texts(body) == ["Kept."]


def test_a_diagram_follows_its_paragraph():
    points = "".join(f"<pt><t><p><r><t>{one}</t></r></p></t></pt>" for one in ("Ebb.", "Flood."))
    body = paragraph("See below.", '<w:r><w:drawing><relIds dm="r0"/></w:drawing></w:r>')
    assert texts(body, diagramData=f"<ptLst>{points}</ptLst>") == ["See below.", "Ebb.", "Flood."]


def test_a_word_file_stored_inside_is_read_and_a_missing_one_is_counted():
    outer = word_file('<w:altChunk id="r0"/><w:altChunk id="gone"/>', aFChunk="")
    document = read("a.docx", with_part(outer, "word/aFChunk.xml", word_file(paragraph("Inner."))))
    assert document.text == "Inner."
    assert list(map(str, document.notes)) == ["Documents inserted in this one and not read: 1"]


def test_a_paragraph_longer_than_the_xml_parser_usually_takes_is_read():
    assert texts(paragraph(run("The tide rose." + " " * 10_100_000))) == ["The tide rose."]
