import pytest

from engine.analysis import analyse
from engine.outline import outline
from engine.progress import Progress
from engine.readers import read_file
from engine.resources import RESOURCES
from engine.settings import Reading
from engine.statistics.dates import has_date


@pytest.mark.parametrize("code", ["en", "ru", "kk"])
def test_a_sample_shows_its_language_title_headings_and_dates(code):
    document = read_file(str(RESOURCES / "samples" / f"{code}.txt"), Progress())
    analysis = analyse([document], Reading(), Progress())
    assert analysis.languages[0].code == code
    assert [section.level for section in outline(analysis).sections] == [0, 1, 1, 1, 1]
    assert 600 <= analysis.lengths.sum() <= 800
    assert has_date(analysis, Progress()).sum() >= 5
