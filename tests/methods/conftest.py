import pytest

from engine.methods.graphs import heaviest_shared, links
from engine.statistics import pairs
from tests.methods.texts import SEEDS, generated_analysis


@pytest.fixture(params=SEEDS)
def analysis(request):
    return generated_analysis(request.param)


@pytest.fixture(params=[0, 1000], ids=["grids", "lists"])
def small_tiles(request, monkeypatch):
    """Cut a short text up as a book is cut, with each way of holding the pieces."""
    monkeypatch.setattr(pairs, "SIDE", 16)
    monkeypatch.setattr(pairs, "CROWDED", request.param)
    monkeypatch.setattr(links, "CROWDED", request.param)
    monkeypatch.setattr(links, "LISTED_TOGETHER", 50)
    monkeypatch.setattr(heaviest_shared, "WORDS", 1)
