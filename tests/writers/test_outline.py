from engine.document import Block, Document, Kind, Mark, Origin
from engine.progress import Progress
from engine.readers.plain import from_text
from engine.writers.outline import Heading, Part, Passage, outline
from tests.outputs import FIRST, SECOND, THIRD, export_of, kept, review, written


def entries(*documents, **options):
    return list(outline(export_of(*documents, **options).summary, Progress()))


def test_picks_stand_under_every_heading_above_them_and_empty_sections_are_left_out():
    assert entries(review()) == [
        Part(0),
        Heading(0, 1, "Annual Review"),
        Heading(1, 2, "Cargo"),
        Passage((2,), 1),
        Heading(7, 2, "Plans"),
        Heading(8, 3, "Fares"),
        Passage((9,), 3),
    ]


def test_a_heading_does_not_reach_into_the_next_document():
    first = Document((Block("Cargo", Kind.HEADING, 1), kept(FIRST)))
    assert entries(first, Document((kept(SECOND),)))[-2:] == [Part(1), Passage((2,), None)]


def test_a_subtitle_does_not_push_out_its_title():
    document = Document((Block("Cargo", Kind.TITLE), Block("A review", Kind.TITLE), kept(FIRST)))
    assert entries(document)[1:3] == [Heading(0, 1, "Cargo"), Heading(1, 2, "A review")]


def test_a_kept_heading_is_shown_once():
    document = Document((kept("Cargo", Kind.HEADING), kept(FIRST)))
    assert entries(document) == [Part(0), Heading(0, 1, "Cargo"), Passage((1,), None)]


def test_a_paragraph_that_turns_the_page_gives_a_passage_for_each_page():
    text, turn = f"{FIRST} {SECOND} {THIRD}", len(f"{FIRST} {SECOND} ")
    origins = (Origin(0, turn, 0, 0), Origin(turn, len(text), 1, 0))
    document = Document((Block(text, origins=origins, marks=(Mark(0, True),)),), format="pdf")
    assert entries(document, sentences=3)[1:] == [Passage((0, 1), 1), Passage((2,), 2)]


def test_a_transcripts_summary_says_who_spoke():
    turns = f"Mia: {FIRST}\n\nTom: {SECOND}\n\nIt did.\n\nMia: Good.\n\nTom: Yes."
    summary = written("text", from_text(turns, Progress()), sentences=3).decode()
    assert summary == f"Mia: {FIRST}\n\nTom: {SECOND}\n\nTom: It did.\n"
