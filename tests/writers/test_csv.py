import csv
from io import StringIO

import pytest

from engine.document import Block, Document
from tests.outputs import FIRST, FOURTH, SECOND, review, written


def table(*documents, delimiter=",", **options):
    text = written("csv", *documents, **options).decode("utf-8-sig")
    return list(csv.reader(StringIO(text, newline=""), delimiter=delimiter))


def test_each_candidate_has_its_place_rank_score_and_reasons():
    header, *rows = table(review())
    assert ",".join(header[:8]) == "Source,Page,Number,Rank,In the summary,Words,Sentence,Score"
    assert len(header) == 9
    assert len(rows) == 4
    assert rows[0] == ["review.pdf", "1", "1", "1", "1", "9", FIRST, "1", "1"]
    assert rows[1] == ["review.pdf", "1", "2", "2", "0", "8", SECOND, "0.5", "0.5"]
    assert rows[3] == ["review.pdf", "3", "4", "4", "1", "8", FOURTH, "0.25", "0.25"]


def test_excel_is_told_that_the_file_is_utf8():
    assert written("csv", review()).startswith(b"\xef\xbb\xbfSource,")


def test_where_a_half_is_0_comma_5_cells_are_parted_by_semicolons():
    assert table(review(), delimiter=";", decimal_comma=True)[2][6:8] == [SECOND, "0,5"]


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("decimal_comma", [False, True])
@pytest.mark.parametrize("opening", "=+-@")
def test_no_cell_opens_like_a_formula_whichever_delimiter_is_expected(
    opening, decimal_comma, delimiter
):
    text = f"{opening}SUM(A1) gives cargo;{opening}SUM(A2) and fares,{opening}SUM(A3) too"
    document = Document((Block(text),), f"{opening}1.txt")
    rows = table(document, delimiter=delimiter, decimal_comma=decimal_comma)
    assert "SUM(A1)" in "".join(rows[1])
    assert not [cell for row in rows for cell in row if cell.startswith(opening)]


def test_measures_follow_the_scores_after_an_empty_row():
    gap, header, row = table(review(), measures={"repetition": 0.125})[-3:]
    assert (gap, header[:2]) == ([], ["Measure", "Value"])
    assert row[:3] == ["Repetition", "0.125", "Lower is better."]


def test_zero_has_no_sign():
    assert table(review(), measures={"compression": -0.0})[-1][1] == "0"
