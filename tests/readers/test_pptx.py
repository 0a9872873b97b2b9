from tests.readers.files import SLIDE, lines, presentation, read, relationships, shape


def test_slides_are_read_in_showing_order_with_titles_first_and_notes_last():
    slides = [
        shape("Tides rise.", "body") + shape("Findings", "title") + shape("Harbour Board", "ftr"),
        shape("A hidden slide."),
        shape("Plans", "title") + shape("Build a wall."),
    ]
    notes = {
        "ppt/slides/_rels/slide3.xml.rels": relationships(
            ("notesSlide", "../notes.xml"), ("comments", "../comments.xml")
        ),
        "ppt/notes.xml": f"<p:notes {SLIDE}>{shape('Say why.', 'body')}</p:notes>",
        "ppt/comments.xml": f"<p:cmLst {SLIDE}>{shape('A comment.')}</p:cmLst>",
    }
    assert lines(read("a.pptx", presentation(slides, hidden=[1], **notes))) == [
        ("heading", "Findings"),
        ("body", "• Tides rise."),
        ("furniture", "Harbour Board"),
        ("body", "Say why."),
        ("heading", "Plans"),
        ("body", "Build a wall."),
    ]


def placeholder(index, *paragraphs, style=""):
    role = f'<p:nvSpPr><p:nvPr><p:ph idx="{index}"/></p:nvPr></p:nvSpPr>'
    body = "".join(f"<a:p>{own}<a:r><a:t>{text}</a:t></a:r></a:p>" for own, text in paragraphs)
    return f"<p:sp>{role}<p:txBody><a:lstStyle>{style}</a:lstStyle>{body}</p:txBody></p:sp>"


def test_bullets_and_numbers_come_from_the_layout():
    numbered = '<a:lvl1pPr><a:buAutoNum type="alphaLcParenR"/></a:lvl1pPr>'
    layout = placeholder(1, style=numbered)
    layout += placeholder(2, style="<a:lvl1pPr><a:buNone/></a:lvl1pPr>")
    parts = {
        "ppt/slides/_rels/slide1.xml.rels": relationships(("slideLayout", "../layout.xml")),
        "ppt/layout.xml": f"<p:sldLayout {SLIDE}>{layout}</p:sldLayout>",
    }
    deeper, unmarked = '<a:pPr lvl="1"/>', "<a:pPr><a:buNone/></a:pPr>"
    items = ("", "Ebb."), (deeper, "Low."), ("", "Flood."), (unmarked, "Then."), ("", "Ebb.")
    slide = placeholder(1, *items) + placeholder(2, ("", "It rose._x000B_It fell."))
    assert read("a.pptx", presentation([slide], **parts)).text.splitlines() == [
        *("a) Ebb.", "• Low.", "b) Flood.", "Then.", "a) Ebb."),
        *("It rose.", "It fell."),
    ]


def test_a_slide_number_in_an_ordinary_box_is_set_aside():
    number = shape("<number>").replace("<a:r>", '<a:fld type="slidenum">').replace("a:r>", "a:fld>")
    found = lines(read("a.pptx", presentation([shape("It rose.") + number])))
    assert found == [("body", "It rose."), ("furniture", "<number>")]
