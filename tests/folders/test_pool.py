import multiprocessing
import os
import time
from functools import partial
from operator import call

import pytest

from engine.folders.pool import mapped
from engine.progress import CancelledError, Progress

DIE = partial(os._exit, 9)


def test_answers_come_in_the_items_order_and_a_death_costs_only_its_item():
    items = [partial(abs, -1), DIE, partial(abs, -2), DIE, DIE, partial(abs, -3)]
    assert list(mapped(call, items, 2, Progress())) == [1, None, 2, None, None, 3]


def test_cancelling_ends_the_processes_in_the_middle_of_their_work():
    progress = Progress()
    answers = mapped(call, [partial(abs, -1), partial(time.sleep, 3600)], 2, progress)
    assert next(answers) == 1
    progress.cancel()
    with pytest.raises(CancelledError):
        next(answers)
    assert not multiprocessing.active_children()


def test_a_program_in_the_current_folder_is_not_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "signal.py").write_text("raise SystemExit")
    assert list(mapped(abs, [-1], 1, Progress())) == [1]
