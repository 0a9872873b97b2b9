from engine.locating import span_indexes
from engine.overview import (
    column_edges,
    neighbouring_pick,
    positions_in_column,
    reading_minutes,
    spread,
    spread_in_column,
)
from engine.pipeline import summarize
from engine.progress import Progress
from engine.settings import Length, Settings
from tests.core import of_lengths
from tests.measures.summaries import document_of, summary_of

EVEN = of_lengths(4, 4, 4, 4)  # each 21 characters long


def test_reading_takes_at_least_a_minute():
    assert [reading_minutes(words) for words in (0, 412, 2060)] == [1, 2, 9]


def test_the_spread_says_how_much_of_each_stretch_is_picked():
    assert list(spread(summary_of(EVEN, [0, 1, 3]), 4)) == [255, 255, 0, 255]
    assert list(spread(summary_of(EVEN, [0, 1, 3]), 2)) == [255, 128]
    assert list(spread(summary_of(EVEN, []), 2)) == [0, 0]


def test_in_a_column_a_short_paragraph_is_as_high_as_a_full_line():
    assert positions_in_column([0, 5, 90], [0, 0.5, 1]).tolist() == [0, 5, 90]
    summary = summary_of(of_lengths(1, 12), [0])
    (index,) = span_indexes(summary.analysis, Progress())
    first, second = spread_in_column(
        summary, index, column_edges(summary.analysis.documents[0].starts, 2)
    )
    assert (first, second) == (219, 0)  # six characters of the line's seven


def test_stepping_through_the_picks_goes_round():
    summary = summary_of(EVEN, [1, 3])
    (index,) = span_indexes(summary.analysis, Progress())
    cursors = (0, 22, 30, 66, 87)
    assert [neighbouring_pick(summary, index, at, True) for at in cursors] == [1, 3, 3, 1, 1]
    assert [neighbouring_pick(summary, index, at, False) for at in cursors] == [3, 3, 1, 1, 3]
    assert neighbouring_pick(summary_of(EVEN, []), index, 0, True) is None


def test_stepping_leads_into_the_next_document():
    documents = [document_of([line]) for line in EVEN[:3]]
    summary = summarize(documents, Settings(method="lead", length=Length(100)), Progress())
    middle = span_indexes(summary.analysis, Progress())[1]
    assert [neighbouring_pick(summary, middle, 0, forwards) for forwards in (True, False)] == [2, 0]
