"""How the window answers on long documents, with each panel open in turn.

    python -m benchmarks.window NOVEL.txt BOOK.pdf

Times are by the clock, in milliseconds, and include the repainting. A stall is the longest gap
between the ticks of a timer on the window's thread while workers run.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtTest import QTest

from benchmarks.timing import print_table
from gui.application import Application
from gui.panels.panel import WorkingPanel
from gui.view import Mode, Tab
from gui.window import Window
from gui.worker import Worker

STEPS = 40
STEP_PAUSE_MS = 15
TYPED = " The harbour froze over that winter, and"


def pause(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def is_quiet(window: Window) -> bool:
    working = [*window.findChildren(Worker), *window.findChildren(WorkingPanel)]
    return window.state.fresh and not any(one.busy for one in (*working, window.panels.summary))


def stall(window: Window, start: Callable[[], object]) -> float:
    """The longest wait from `start` until all the work that it causes is done."""
    ticks = [time.perf_counter()]
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    start()
    pause(200)
    while not is_quiet(window):
        pause(200)
    return 1000 * max(later - earlier for earlier, later in pairwise(ticks))


def each_step(act: Callable[[int], object]) -> str:
    times = []
    for step in range(STEPS):
        start = time.perf_counter()
        act(step)
        Application.processEvents()
        times.append(1000 * (time.perf_counter() - start))
        pause(STEP_PAUSE_MS)
    return f"{median(times):.1f} / {quantiles(times, n=20)[-1]:.1f}"


def measured(window: Window, name: str, **view: object) -> list[object]:
    state, slider, editor = window.state, window.toolbar.length.slider, window.area.editor
    shown = stall(window, lambda: state.change_view(**view))
    sliding = each_step(lambda step: slider.setValue(10 + step))
    settled = stall(window, lambda: slider.setValue(20))
    typing = "" if editor.isHidden() else each_step(lambda n: QTest.keyClick(editor, TYPED[n]))
    return [name, sliding, typing, f"{max(shown, settled, stall(window, lambda: None)):.0f}"]


def rows(window: Window, path: str) -> Iterator[list[object]]:
    state, summarized = window.state, []
    state.summary_changed.connect(lambda: state.summary and summarized.append(time.perf_counter()))
    start = time.perf_counter()
    opening = stall(window, lambda: window.commands.opener.open([path]))
    yield [f"opening (highlights after {summarized[0] - start:.1f} s)", "", "", f"{opening:.0f}"]
    middle = state.document.starts[len(state.document.blocks) // 2] - 1
    yield [
        "a jump to the middle",
        "",
        "",
        f"{stall(window, lambda: state.select(middle, middle)):.0f}",
    ]
    for tab in Tab:
        yield measured(window, tab.name.capitalize(), panel=tab)
    yield measured(window, "Summary, Why, faded", panel=Tab.SUMMARY, why=True, mode=Mode.FADE)
    if state.document.format == "pdf":
        yield measured(window, "Pages", why=False, mode=Mode.PAGES)


def main() -> None:
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")  # as main.py does
    application = Application()
    for path in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            settings = QSettings(f"{folder}/settings.ini", QSettings.Format.IniFormat)
            window = application.make_window(settings, Path(folder))
            window.show()
            print(f"\n{Path(path).name}\n")
            steps = "median / 95th percentile"
            header = ("", f"slider step, {steps}", f"keystroke, {steps}", "longest stall")
            print_table(header, rows(window, path))
            window.commands.saver.begin([])
            window.close()


if __name__ == "__main__":
    main()
