import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.document import Block, Document, Kind
from engine.pipeline import summarize
from engine.progress import Progress
from engine.selection import Marks, select
from engine.settings import Length, Settings, Unit
from tests.core import of_lengths, scope_over, steered, texts_of

HUNDRED_WORDS = of_lengths(10, 20, 30, 15, 25)
ONE = Length(1, Unit.SENTENCES)


def picks(ranked, length, kept=(), dropped=()):
    return select(ranked, length, Marks(frozenset(kept), frozenset(dropped))).picks.tolist()


@pytest.mark.parametrize("unit", [Unit.PERCENT_OF_WORDS, Unit.WORDS])
@pytest.mark.parametrize(("words", "count"), [(1, 1), (20, 1), (21, 2), (44, 2), (46, 3), (99, 5)])
def test_words_are_cut_at_the_nearest_sentence_and_never_to_nothing(unit, words, count):
    assert picks(steered(HUNDRED_WORDS), Length(words, unit)) == list(range(count))


@pytest.mark.parametrize(("percent", "count"), [(1, 1), (28, 7), (29, 8), (56, 14), (100, 25)])
def test_a_percentage_of_sentences_is_rounded_up(percent, count):
    ranked = steered(of_lengths(*[2] * 25))
    assert len(picks(ranked, Length(percent, Unit.PERCENT_OF_SENTENCES))) == count


def test_a_number_of_sentences_gives_the_best_in_document_order():
    ranked = steered(HUNDRED_WORDS, [4, 1, 0, 2, 3])
    assert picks(ranked, Length(2, Unit.SENTENCES)) == [1, 4]
    assert picks(ranked, Length(99, Unit.SENTENCES)) == [0, 1, 2, 3, 4]


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.lists(st.integers(1, 9), min_size=1, max_size=8), st.sampled_from(Unit), st.data())
def test_moving_the_slider_right_only_adds_and_never_undoes_a_mark(lengths, unit, data):
    rows, blocks = range(len(lengths)), of_lengths(*lengths)
    some = st.sets(st.integers(0, len(lengths)))
    ranked = steered([*blocks, blocks[0]], data.draw(st.permutations(rows)), [*data.draw(some)])
    kept = data.draw(some)
    dropped = data.draw(some) - kept
    before = kept
    for amount in range(1, 101):
        now = set(picks(ranked, Length(amount, unit), kept, dropped))
        assert before <= now
        assert not now & dropped
        before = now
    assert before >= set(rows) - dropped


def test_a_repeat_counts_toward_no_length_and_shows_only_at_the_whole():
    ranked = steered([*HUNDRED_WORDS, *[HUNDRED_WORDS[2]] * 2])
    assert picks(ranked, Length(30)) == [0, 1]
    assert picks(ranked, Length(99, Unit.PERCENT_OF_SENTENCES)) == [0, 1, 2, 3, 4]
    assert picks(ranked, Length(100), dropped=[6]) == [0, 1, 2, 3, 4, 5]


def test_kept_sentences_count_first_and_stay_past_the_length():
    ranked = steered(HUNDRED_WORDS)
    assert picks(ranked, Length(35), kept=[4]) == [0, 4]
    assert picks(ranked, Length(10), kept=[2, 4]) == [2, 4]


def test_a_mark_beats_focus_and_kind_but_waits_outside_the_scope():
    blocks = [Block("A note.", Kind.FOOTNOTE), *HUNDRED_WORDS]
    ranked = steered(blocks, focus="word3", scope=scope_over(blocks, 0, 5))
    assert picks(ranked, ONE) == [4]
    assert picks(ranked, Length(3, Unit.SENTENCES), kept=[0, 1], dropped=[4]) == [0, 1, 2]
    assert picks(steered(blocks, scope=scope_over(blocks, 3, 5)), ONE, kept=[1]) == [3]


def test_dropping_a_sentence_moves_those_that_need_it_to_the_end():
    ranked = steered(HUNDRED_WORDS, leaning=[1, 2])
    assert select(ranked, ONE, Marks(dropped=frozenset({0}))).queue.tolist() == [3, 4, 1, 2]
    assert select(ranked, ONE, Marks(frozenset({1}), frozenset({0}))).queue.tolist() == [1, 2, 3, 4]


def test_with_everything_dropped_the_summary_is_empty():
    assert picks(steered(HUNDRED_WORDS), Length(), dropped=range(5)) == []


def test_a_length_is_a_share_of_the_scope():
    summary = select(steered(HUNDRED_WORDS, scope=scope_over(HUNDRED_WORDS, 3, 4)), Length(40))
    assert (summary.picks.tolist(), summary.total_words, summary.total_sentences) == ([3], 40, 2)
    assert [summary.length_in(unit) for unit in Unit] == [37.5, 50, 1, 15]


def test_a_mark_follows_its_sentence_through_an_edit_and_goes_with_it():
    document = Document((Block("Fog came. Cargo rose."),)).marked([(10, 21)], True)

    def picked(document):
        summary = summarize([document], Settings(method="lead", length=ONE), Progress())
        return texts_of(summary.analysis, summary.picks)

    assert picked(document.edited(0, 0, "Rain fell. ")) == ["Cargo rose."]
    assert picked(document.edited(10, 11, "Fares froze.")) == ["Fog came."]
