from dataclasses import replace

from engine.comparison import STRIP_BINS, compare
from engine.evaluation import evaluate
from engine.methods import METHODS
from engine.overview import spread
from engine.pipeline import summarize
from engine.progress import Progress
from engine.settings import Reading, Settings, Standards
from tests.methods.texts import generated


def entries(document, settings, standards):
    summary = summarize([document], settings, Progress())
    return list(compare(summary, settings, standards, Progress()))


def test_each_method_is_compared_as_if_it_had_been_chosen():
    document = generated(1, 15)
    document = document.marked([(len(document.text) - 3, len(document.text))], True)
    settings, standards = Settings(Reading("en"), focus="crane"), Standards("The crane rose.")
    found = entries(document, settings, standards)
    assert [entry.method for entry in found[: len(METHODS)]] == list(METHODS)
    for entry in {entry.method: entry for entry in found}.values():
        own = summarize([document], replace(settings, method=entry.method), Progress())
        assert entry.spread == spread(own, STRIP_BINS)
        assert entry.measures == evaluate(own, standards, Progress())


def test_a_method_that_cannot_serve_the_language_is_left_out():
    found = entries(generated(1, 5), Settings(Reading("ru")), Standards())
    assert set(METHODS) - {entry.method for entry in found} == {"lesk"}
