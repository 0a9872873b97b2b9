import pytest

from engine.progress import CancelledError, Progress


def test_phases_share_one_bar_that_a_check_does_not_move():
    shares = []
    progress = Progress(lambda _, share: shares.append(share))
    for _ in progress.in_phases("ab"):
        for _ in progress.over("cd"):
            progress.check()
    progress.step(1, 1)
    assert shares == [0.25, 0.5, 0.75, 1]


def test_cancelled_work_stops_at_its_next_check():
    progress = Progress()
    progress.cancel()
    with pytest.raises(CancelledError):
        progress.check()
