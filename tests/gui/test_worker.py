import threading

import pytest
from PySide6.QtCore import QObject

from engine.messages import Message
from gui.worker import Worker


@pytest.fixture
def worker(qapp):
    parent = QObject()
    worker = Worker(parent)
    yield worker
    worker.close()


def until_cancelled(entered, progress):
    entered.set()
    while True:
        progress.check()


def test_what_a_cancelled_job_s_listener_holds_is_freed_on_the_window_s_thread(worker):
    class Held:
        def __call__(self, result):
            pass

        def __del__(self):
            freed_on.append(threading.current_thread())

    freed_on, entered = [], threading.Event()
    worker.start(lambda progress: until_cancelled(entered, progress), Held())
    entered.wait()
    worker.close()
    assert freed_on == [threading.main_thread()]


def test_only_the_newest_job_is_heard_from(worker, qtbot):
    results = []
    for number in range(20):
        worker.start(lambda _, number=number: number, results.append)
    qtbot.waitUntil(lambda: not worker.busy)
    assert results == [19]


def test_thousands_of_steps_are_reported_as_the_latest(worker, qtbot):
    def job(progress):
        for _ in range(5000):
            progress.begin(Message("Working…"))
        progress.step(3, 4)
        until_cancelled(threading.Event(), progress)

    shares = []
    worker.progressed.connect(lambda stage, share: shares.append(share))
    worker.start(job, id)
    qtbot.waitUntil(lambda: 0.75 in shares)
    assert len(shares) < 1000


def test_a_panic_that_is_no_exception_still_ends_the_job(worker, qtbot):
    class Panic(BaseException):
        pass

    def job(progress):
        raise Panic

    with qtbot.captureExceptions() as caught:
        worker.start(job, id)
        qtbot.waitUntil(lambda: bool(caught))
    assert (caught[0][0], worker.busy) == (Panic, False)
