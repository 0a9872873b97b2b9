import numpy as np

from engine.analysis import analyse
from engine.document import Block, Kind
from engine.outline import outline
from engine.progress import Progress
from engine.settings import Reading
from tests.measures.summaries import document_of

REVIEW = [
    Block("Review", Kind.TITLE),
    Block("Cargo", Kind.HEADING, 1),
    "Cargo rose.",
    Block("Cranes", Kind.HEADING, 3),
    "One opened.",
    Block("Fares", Kind.HEADING, 1),
    "Fares froze.",
]
PLANS = ["Plans follow.", Block("Piers", Kind.HEADING, 2), "A pier is planned."]


def outlined(*texts):
    documents = [document_of(blocks) for blocks in texts]
    return documents, outline(analyse(documents, Reading("en"), Progress()))


def test_a_section_runs_to_the_next_heading_as_high_or_its_documents_end():
    documents, found = outlined(REVIEW, PLANS)
    assert [(s.heading, s.level, s.document, s.sentences, s.parent) for s in found.sections] == [
        ("Review", 0, 0, range(7), None),
        ("Cargo", 1, 0, range(1, 5), 0),
        ("Cranes", 3, 0, range(3, 5), 1),
        ("Fares", 1, 0, range(5, 7), 0),
        ("Piers", 2, 1, range(8, 10), None),
    ]
    texts = [documents[one.document].text[slice(*one.span)] for one in found.sections]
    assert texts[2:] == [
        "Cranes\nOne opened.\n",
        "Fares\nFares froze.",
        "Piers\nA pier is planned.",
    ]


def test_a_sections_count_includes_its_subsections():
    _, found = outlined(REVIEW, PLANS)
    assert found.counts(np.array([2, 4, 7, 9])).tolist() == [2, 2, 1, 0, 1]


def test_a_heading_of_two_sentences_is_one_section():
    _, found = outlined([Block("Why now? A short answer", Kind.HEADING, 1), "Cargo rose."])
    assert [section.heading for section in found.sections] == ["Why now? A short answer"]


def test_a_text_without_headings_has_no_sections():
    _, found = outlined(["Cargo rose."])
    assert found.sections == ()
    assert found.counts(np.array([0])).tolist() == []
