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
