from pathlib import PurePath

from engine.document import Block, Document, Kind, Mark, Origin
from engine.progress import Progress
from engine.writers.outline import Heading, Part, Passage, outline, source_names
from tests.outputs import FIRST, SECOND, THIRD, export_of, kept, review


def entries(*documents, **options):
    return list(outline(export_of(*documents, **options).summary, Progress()))


def test_picks_stand_under_every_heading_above_them_and_empty_sections_are_left_out():
    assert entries(review()) == [
        Part(0),
        Heading(0, 1),
        Heading(1, 2),
        Passage((2,), 1),
        Heading(7, 2),
        Heading(8, 3),
        Passage((9,), 3),
    ]


def test_a_heading_does_not_reach_into_the_next_document():
    first = Document((Block("Cargo", Kind.HEADING, 1), kept(FIRST)))
    assert entries(first, Document((kept(SECOND),)))[-2:] == [Part(1), Passage((2,), None)]


def test_a_kept_heading_is_shown_once():
    document = Document((kept("Cargo", Kind.HEADING), kept(FIRST)))
    assert entries(document) == [Part(0), Heading(0, 1), Passage((1,), None)]


def test_a_paragraph_that_turns_the_page_gives_a_passage_for_each_page():
    text, turn = f"{FIRST} {SECOND} {THIRD}", len(f"{FIRST} {SECOND} ")
    origins = (Origin(0, turn, 0, 0), Origin(turn, len(text), 1, 0))
    document = Document((Block(text, origins=origins, marks=(Mark(0, True),)),), format="pdf")
    assert entries(document, sentences=3)[1:] == [Passage((0, 1), 1), Passage((2,), 2)]


def test_sources_show_only_the_folders_that_tell_them_apart():
    sources = ("/home/may/a.txt", "/home/june/a.txt", "/home/b.txt", "", "/home/b.txt")
    names = source_names([Document(source=source) for source in sources])
    may, june = str(PurePath("may/a.txt")), str(PurePath("june/a.txt"))
    assert [str(name) for name in names] == [may, june, "b.txt", "Text 4", "b.txt"]
